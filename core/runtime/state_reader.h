#pragma once

#include <bit>
#include <limits>
#include <stdexcept>

#include "core/runtime/fields.h"
#include "core/runtime/saved_tables.h"

namespace apsis {

/// Unwinds a StateReader. It never leaves `read_saved_run`.
struct BadSave : std::runtime_error {
    BadSave() : std::runtime_error("The saved state is damaged.") {}
    using std::runtime_error::runtime_error;
};

/// The mirror of StateWriter. A member that an earlier version did not save keeps the value that it has.
class StateReader {
public:
    explicit StateReader(std::string_view bytes) : left_(bytes) {}

    /// Where entities are then found by their ids. One that is not there is read as null.
    void use_level(const Level& level) { level_ = &level; }
    bool is_at_end() const { return left_.empty(); }

    std::string_view take_bytes(std::size_t count) {
        if (count > left_.size()) throw BadSave();
        const std::string_view taken = left_.substr(0, count);
        left_.remove_prefix(count);
        return taken;
    }

    std::uint64_t take_word() {
        std::uint64_t word = 0;
        const std::string_view lowest_first = take_bytes(sizeof word);
        for (std::size_t i = 0; i < sizeof word; ++i)
            word |= std::uint64_t{static_cast<unsigned char>(lowest_first[i])} << (8 * i);
        return word;
    }

    std::uint64_t take_count() {
        constexpr unsigned most_bits = 35;  // Five bytes hold any int.
        std::uint64_t count = 0;
        for (unsigned shift = 0; shift < most_bits; shift += 7) {
            const std::uint64_t byte = static_cast<unsigned char>(take_bytes(1).front());
            count |= (byte & 0x7fU) << shift;
            if (byte < 0x80) return count;
        }
        throw BadSave();
    }

    std::string_view take_text() { return take_bytes(take_length()); }

    void take(std::string& text) { text = take_text(); }
    void take(double& number) {
        constexpr double largest = 1e15;  // No run comes near it, and its square is finite.
        number = std::bit_cast<double>(take_word());
        if (std::isnan(number) || std::abs(number) > largest) throw BadSave();
    }
    void take(Vec2& vector) {
        take(vector.x);
        take(vector.y);
    }
    void take(const Entity*& entity) {
        const std::string id(take_text());
        entity = id.empty() ? nullptr : level_->entities().find(id);
    }
    void take(SharedValue<Grants>& tuning) {
        const Result<SharedValue<Grants>> read = read_tuning_fields(take_text());
        if (!read) throw BadSave(read.error().message);
        tuning = *read;
    }
    void take(Frames& frames) { take(frames.moves); }
    /// Only its pickups are set.
    void take(std::shared_ptr<const GrantedTuning>& tuning) {
        std::vector<int> pickups;
        take(pickups);
        tuning = pickups.empty() ? nullptr : std::make_shared<const GrantedTuning>(GrantedTuning{std::move(pickups)});
    }
    void take(PhysicsCache&) {}
    void take(std::shared_ptr<const ChangedLevel>&) {}

    void take(Verdicts& verdicts) {
        for (std::size_t left = take_length(); left > 0; --left) take(verdicts[std::string(take_text())]);
    }

    void take(std::vector<bool>& flags) {
        flags.resize(take_length());
        for (std::vector<bool>::reference flag : flags) flag = take_whole_number() != 0;
    }

    template <class Element>
    void take(std::vector<Element>& list) {
        const std::size_t count = take_length();
        list.resize(std::min(list.size(), count));
        for (std::size_t i = 0; i < count; ++i) take(i < list.size() ? list[i] : list.emplace_back());
    }

    template <class Value>
    void take(std::optional<Value>& value) {
        value.reset();
        if (take_whole_number() != 0) take(value.emplace());
    }

    template <class Value>
    void take(std::shared_ptr<const Value>& shared) {
        Value value = shared ? *shared : Value{};
        shared.reset();
        if (take_whole_number() == 0) return;
        take(value);
        shared = std::make_shared<const Value>(std::move(value));
    }

    template <class Value>
    void take(Value& value) {
        if constexpr (members::Described<Value>) {
            for (std::size_t left = take_length(); left > 0; --left) take_member(value);
        } else {
            value = static_cast<Value>(take_whole_number());
        }
    }

private:
    /// Each element takes a byte at least.
    std::size_t take_length() {
        const std::uint64_t count = take_count();
        if (count > left_.size()) throw BadSave();
        return count;
    }

    int take_whole_number() {
        const std::uint64_t one_more = take_count();
        // Half of the range is left for a run to count on in.
        if (one_more > std::numeric_limits<int>::max() / 2) throw BadSave();
        return static_cast<int>(one_more) - 1;
    }

    template <class Struct>
    void take_member(Struct& owner) {
        const std::string_view name = take_text();
        bool is_known = false;
        members::for_each_member<Struct>([&](const auto& line) {
            if (is_known || line.name != name) return;
            is_known = true;
            take(owner.*line.pointer);
        });
        if (!is_known) throw BadSave("The state was saved by a later version of Apsis.");
    }

    std::string_view left_;
    const Level* level_ = nullptr;
};

}  // namespace apsis
