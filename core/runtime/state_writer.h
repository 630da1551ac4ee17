#pragma once

#include <bit>

#include "core/runtime/fields.h"
#include "core/runtime/saved_tables.h"

namespace apsis {

/// Turns a state into bytes, by the tables of its members. StateReader is its mirror.
class StateWriter {
public:
    std::string bytes;

    void add_word(std::uint64_t word) {
        std::array<char, sizeof word> lowest_first{};
        for (std::size_t i = 0; i < sizeof word; ++i) lowest_first[i] = static_cast<char>(word >> (8 * i));
        bytes.append(lowest_first.data(), lowest_first.size());
    }

    /// Seven bits to a byte, lowest first. The top bit says that more follow.
    void add_count(std::uint64_t count) {
        for (; count >= 0x80; count >>= 7U) bytes.push_back(static_cast<char>(count | 0x80U));
        bytes.push_back(static_cast<char>(count));
    }

    void add(std::string_view text) {
        add_count(text.size());
        bytes.append(text);
    }
    void add(const std::string& text) { add(std::string_view(text)); }
    void add(double number) { add_word(std::bit_cast<std::uint64_t>(number)); }
    void add(Vec2 vector) {
        add(vector.x);
        add(vector.y);
    }
    void add(const Entity* entity) { add(entity ? std::string_view(entity->id) : std::string_view()); }
    void add(const SharedValue<Grants>& tuning) { add(write_tuning_fields(tuning)); }
    void add(const Frames& frames) { add(frames.moves); }
    /// The rest of it is worked out again.
    void add(const std::shared_ptr<const GrantedTuning>& tuning) { add(tuning ? tuning->pickups : std::vector<int>()); }
    // The first is only a cache, and the second is saved ahead of the state.
    void add(const PhysicsCache&) {}
    void add(const std::shared_ptr<const ChangedLevel>&) {}

    void add(const Verdicts& verdicts) {
        add_count(verdicts.size());
        for (const auto& [name, verdict] : verdicts) {
            add(name);
            add(verdict);
        }
    }

    template <class Element>
    void add(const std::vector<Element>& list) {
        add_count(list.size());
        for (const Element& element : list) add(element);
    }

    template <class Value>
    void add(const std::optional<Value>& value) {
        add(value.has_value());
        if (value) add(*value);
    }

    template <class Value>
    void add(const std::shared_ptr<const Value>& value) {
        add(value != nullptr);
        if (value) add(*value);
    }

    template <class Value>
    void add(const Value& value) {
        if constexpr (members::Described<Value>) {
            add_count(std::tuple_size_v<decltype(members::table<Value>)>);
            members::for_each_member<Value>([&](const auto& line) {
                add(line.name);
                add(value.*line.pointer);
            });
        } else {
            // A whole number, a flag or a choice. No place in a list is under -1.
            add_count(static_cast<std::uint64_t>(static_cast<std::int64_t>(value) + 1));
        }
    }
};

}  // namespace apsis
