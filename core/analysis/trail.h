#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Whether an event takes the player somewhere else with no path between: a death or a teleport.
bool moves_at_once(EventType type);

/// Names a frame in a way that outlasts edits of the level. The world has no id.
struct FrameName {
    std::string id;
    Frame::Sort sort = Frame::Sort::mover;

    auto operator<=>(const FrameName&) const = default;
};

/// Where the player went, tick by tick, and what happened to it on the way.
struct Trail {
    struct Mark {
        int tick = 0;
        EventType type = EventType::jumped;
        Vec2 at;  ///< For a death or a teleport, where the player was taken from; for a ledge that crumbles, its place.
        FrameName carrier;
        Vec2 at_rest;  ///< In its carrier, if it has one.

        bool operator==(const Mark&) const = default;
    };

    /// The ticks on end for which one frame carried the player.
    struct Ride {
        int first_tick = 0;
        FrameName carrier;
        Points at_rest;  ///< The player's place in that frame at each.

        bool operator==(const Ride&) const = default;
        int end_tick() const { return first_tick + static_cast<int>(at_rest.size()); }
    };

    /// In px. Two runs that are further apart than this at one tick have parted.
    static constexpr double parting_distance = 1;

    Points positions;  ///< In the world, from tick 0.
    std::vector<Mark> marks;
    std::vector<Ride> rides;

    bool operator==(const Trail&) const = default;
    int last_tick() const { return static_cast<int>(positions.size()) - 1; }
    void add(const CompiledLevel& compiled, const State& state);
    void truncate(int last);
    /// A mark at the player's place at a tick.
    Mark mark_at(int tick) const;
    /// The first tick at which the two have parted.
    std::optional<int> parts_from(const Trail& other) const;
    /// For how many ticks the jump that is under way at a tick has lasted.
    std::optional<int> ticks_into_jump(int tick) const;
};

FrameName name_of(const Frame& frame);

}  // namespace apsis
