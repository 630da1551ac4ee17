#include "core/sim/likeness.h"

#include "core/sim/members/state_members.h"
#include "core/sim/motion/carrying.h"

namespace apsis {
namespace {

/// Applies the likeness rules of state_members.h.
class LikenessSum {
public:
    LikenessSum(const CompiledLevel& compiled, const State& state)
        : likeness_{compiled, state, carrier_of_player(compiled, state)} {
        add(state);
    }

    std::uint64_t key() const { return likeness_.hash.value(); }

private:
    template <class Value>
    void add(const Value& value) {
        if constexpr (members::Described<Value>) {
            members::for_each_member<Value>([&](const auto& line) { apply(line.likeness, line.pointer, value); });
        } else {
            likeness_.hash.add(static_cast<double>(value));
        }
    }

    template <class Element>
    void add(const std::vector<Element>& list) {
        for (int index = 0; index < std::ssize(list); ++index) add_element(list, index);
    }

    template <class Element>
    void add_element(const std::vector<Element>& list, int index) {
        likeness_.index = index;
        add(list[index]);
    }

    template <class Pointer, class Struct>
    void apply(members::Compared, Pointer pointer, const Struct& owner) {
        add(owner.*pointer);
    }

    template <class Pointer, class Struct>
    void apply(members::Ignored, Pointer, const Struct&) {}

    template <class Pointer, class Struct>
    void apply(void (*rule)(members::Likeness&, const Struct&), Pointer, const Struct& owner) {
        rule(likeness_, owner);
    }

    template <class Pointer, class Struct>
    void apply(members::NearPlayer rule, Pointer list, const Struct& owner) {
        const Box near = Box::around(likeness_.state.player.body.centre, members::near_player_reach);
        (likeness_.compiled.*rule.index).query(likeness_.state.dynamic.frames, near, [&](int index) {
            add_element(owner.*list, index);
        });
    }

    members::Likeness likeness_;
};

}  // namespace

std::uint64_t likeness_key(const CompiledLevel& compiled, const State& state) {
    return LikenessSum(compiled, state).key();
}

}  // namespace apsis
