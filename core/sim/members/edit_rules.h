#pragma once

#include "core/sim/members/edit.h"

/// What an edit does to the members that are neither simply kept nor reset. Each rule is given the struct that holds
/// its member, as it was and as it is being made. What an edit leaves alone goes on exactly as it would have.
namespace apsis::members {

/// Keeps the whole player, if it can stay as it is. Otherwise makes it anew there, or at the nearest place with room.
void keep_or_respawn(const Edit& edit, const PlayerState& old, PlayerState& next);
void keep_speed_on_ground(const Edit& edit, const PlayerState& old, PlayerState& next);
/// Unless the edit has changed the jump's mode.
void keep_jump_in_air(const Edit& edit, const PlayerState& old, PlayerState& next);

/// The edit may have taken away what the prop slept on.
void wake_if_disturbed(const Edit& edit, const PropState& old, PropState& next);
void keep_stillness(const Edit& edit, const PropState& old, PropState& next);
void renumber_prop(const Edit& edit, const PropState& old, PropState& next);
/// Keeps the whole enemy.
void renumber_enemy(const Edit& edit, const EnemyState& old, EnemyState& next);

void keep_orders(const Edit& edit, const DynamicState& old, DynamicState& next);
/// A wire keeps its state and its pulses if it has the input that it had. The rest are set from the switches.
void keep_wires(const Edit& edit, const DynamicState& old, DynamicState& next);
void keep_holding(const Edit& edit, const DynamicState& old, DynamicState& next);
void count_pickups_again(const Edit& edit, const DynamicState& old, DynamicState& next);
/// Those whose pickups are unchanged, over the new level's tuning.
void keep_power_ups(const Edit& edit, const DynamicState& old, DynamicState& next);
/// A mover that has only now got a clock of its own has run by this one so far.
void keep_clock(const Edit& edit, const DynamicState& old, DynamicState& next);
/// A prop or an enemy that starts afresh is placed by its parent as that now is.
void place_frames_again(const Edit& edit, const DynamicState& old, DynamicState& next);

void keep_checkpoint(const Edit& edit, const State& old, State& next);
/// Each of these keeps those whose entities are still there.
void keep_puppets(const Edit& edit, const State& old, State& next);
void keep_healths(const Edit& edit, const State& old, State& next);

}  // namespace apsis::members
