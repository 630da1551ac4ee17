#pragma once

#include "apsis/events.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// It ends with a zero byte, even if it is empty.
inline std::string_view id_or_empty(const Entity* entity) {
    return entity ? std::string_view(entity->id) : "";
}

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
    Lookout(const CompiledLevel& compiled, const State& state);

    /// Goes on from any state. Of a run's start, it will tell where the player is; of a later one, it takes that as
    /// known.
    void resume(const CompiledLevel& compiled, const State& state);
    /// Call when the level has changed.
    void notice_change() { areas_.reset(); }

    /// Reserves what `watch` needs. It is cheap if that has been done.
    void make_room(const State& state);
    /// Call after each tick. The two states are of the same level.
    void watch(const CompiledLevel& compiled, const State& before, const State& after);

    /// The last tick's own events, those of each puppet, and then what it has seen.
    const std::vector<EventDetail>& events() const { return events_; }
    void forget_events() { events_.clear(); }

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
    std::vector<EventDetail> events_;
};

}  // namespace apsis
