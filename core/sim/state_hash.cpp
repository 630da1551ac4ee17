#include "core/sim/state_hash.h"

#include "core/sim/members/state_members.h"

namespace apsis {
namespace {

/// Applies the hash rules of state_members.h.
class Hasher {
public:
    explicit Hasher(const Hash& start) : hash_(start) {}

    const Hash& hash() const { return hash_; }

    template <class Value>
    void add(const Value& value) {
        if constexpr (members::Described<Value>) {
            members::for_each_member<Value>([&](const auto& line) { apply(line.hash, value.*line.pointer); });
        } else if constexpr (std::is_floating_point_v<Value>) {
            hash_.add(value);
        } else {
            hash_.add_word(static_cast<std::uint64_t>(value));
        }
    }

private:
    template <class Element>
    void add(const std::vector<Element>& list) {
        for (const Element& element : list) add(element);
    }

    template <class Value>
    void add(const std::optional<Value>& value) {
        add(value.has_value());
        if (value) add(*value);
    }

    template <class Value>
    void apply(members::Hashed, const Value& value) {
        add(value);
    }

    template <class Value>
    void apply(members::HashedIfSet, const Value& value) {
        if (value != Value{}) add(value);
    }

    template <class Value>
    void apply(members::Unhashed, const Value&) {}

    Hash hash_;
};

}  // namespace

void add_to_hash(Hash& hash, const State& state) {
    Hasher hasher(hash);
    hasher.add(state);
    hash = hasher.hash();
}

}  // namespace apsis
