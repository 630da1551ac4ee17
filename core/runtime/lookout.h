#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// An event as a game is told it.
struct Notice {
    std::string_view type;
    const Entity* entity = nullptr;
    const Entity* walker = nullptr;  ///< The puppet whose event it is, if not the player's.
    const Entity* prop = nullptr;
    Vec2 position;
    Vec2 normal;
    double strength = 0;
};

/// The triggers of a level, and its markers that have a size.
struct Areas {
    explicit Areas(const CompiledLevel& compiled);

    std::vector<Landmark> list;
    CarriedIndex index;
};

/// Watches a run from outside, and tells of what only a game needs to know: doors that open and close, areas and rooms
/// that are entered and left, and changes of gravity. So no tick reads it, and the solver pays nothing for it.
class Lookout {
public:
    /// Of a run's start, it will tell where the player is; of any later state, it takes that as known.
    Lookout(const CompiledLevel& compiled, const State& state);

    /// Call when the game has spawned or removed something.
    void notice_change() { areas_.reset(); }

    /// Call after each tick. The two states are of the same level.
    void watch(const CompiledLevel& compiled, const State& before, const State& after);

    /// The last tick's own events, those of each puppet, and then what it has seen.
    const std::vector<Notice>& notices() const { return notices_; }
    void forget_notices() { notices_.clear(); }

private:
    /// That a walker is in an area or a room, or has a source of gravity.
    struct Stay {
        const Entity* walker = nullptr;  ///< Null for the player.
        const Entity* place = nullptr;   ///< Null for the level's own gravity.
        bool is_gravity = false;

        /// By their ids, which outlast a change of the level.
        bool is_same_as(const Stay& other) const;
    };

    /// A walker's part in one tick.
    struct Way {
        const Entity* entity;
        const PlayerState& now;
        Vec2 from;
    };

    void add_events(const std::vector<Event>& events, const Entity* walker);
    void watch_doors(const CompiledLevel& compiled, const DynamicState& before, const DynamicState& after);
    void watch_walkers(const CompiledLevel& compiled, const State& before, const State& after);
    void watch_areas(const CompiledLevel& compiled, const State& state, const Way& way);
    void watch_gravity(const CompiledLevel& compiled, const Way& way);
    void tell_of_crossing(std::string_view type, const Way& way, const Entity* place);
    bool has_stayed(const Stay& stay) const;

    std::shared_ptr<const Areas> areas_;  ///< Null until it is next needed.
    std::vector<Stay> stays_;
    std::vector<Stay> new_stays_;
    std::vector<Notice> notices_;
};

}  // namespace apsis
