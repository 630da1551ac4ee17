#pragma once

#include "core/sim/compiled_level.h"

/// What an edit does to the members that are neither simply kept nor reset. Each rule is given the struct that holds
/// its member, as it was and as it is being made.
namespace apsis::members {

struct Edit {
    const CompiledLevel& from;
    const CompiledLevel& to;
    const State& next;  ///< So far as it is made.

    /// The place that an element of one of `to`'s lists had in `from`'s, or -1 if its entity is new or changed.
    template <class Part>
    int old_place(std::vector<Part> CompiledLevel::*list, int place) const {
        return same_entity_in(from.*list, (to.*list)[place]);
    }
    /// The other way round. The old place may be -1 too.
    template <class Part>
    int new_place(std::vector<Part> CompiledLevel::*list, int place) const {
        return place < 0 ? -1 : same_entity_in(to.*list, (from.*list)[place]);
    }

private:
    template <class Part>
    static int same_entity_in(const std::vector<Part>& parts, const Part& part) {
        const int place = index_of(parts, part.entity->id);
        return place >= 0 && *parts[place].entity == *part.entity ? place : -1;
    }
};

/// Makes the whole player anew where it was, or at the nearest place with room.
void respawn_in_place(const Edit& edit, const PlayerState& old, PlayerState& next);
void keep_speed_on_ground(const Edit& edit, const PlayerState& old, PlayerState& next);
/// Unless the edit has changed the jump's mode.
void keep_jump_in_air(const Edit& edit, const PlayerState& old, PlayerState& next);

/// The edit may have taken away what the prop slept on.
void wake_unless_lost(const Edit& edit, const PropState& old, PropState& next);
void find_room_again(const Edit& edit, const EnemyState& old, EnemyState& next);

/// Sets the wires, and their targets, from the switches.
void restart_wires(const Edit& edit, const DynamicState& old, DynamicState& next);
void keep_holding(const Edit& edit, const DynamicState& old, DynamicState& next);
void count_pickups_again(const Edit& edit, const DynamicState& old, DynamicState& next);
/// Those whose pickups are unchanged, over the new level's tuning.
void keep_power_ups(const Edit& edit, const DynamicState& old, DynamicState& next);
void keep_clock(const Edit& edit, const DynamicState& old, DynamicState& next);
/// A prop or an enemy that starts afresh is placed by its parent as that now is.
void place_frames_again(const Edit& edit, const DynamicState& old, DynamicState& next);
void keep_checkpoint(const Edit& edit, const State& old, State& next);

}  // namespace apsis::members
