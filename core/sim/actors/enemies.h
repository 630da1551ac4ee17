#pragma once

#include "core/sim/tick_context.h"

namespace apsis {

void start_enemies(const CompiledLevel& compiled, DynamicState& dynamic);

/// Starts one afresh, where its parent now puts it.
void restart_enemy(const CompiledLevel& compiled, DynamicState& dynamic, int index);

/// An enemy that is put at a place, or at the nearest with room.
EnemyState placed_enemy(const CompiledLevel& compiled, const DynamicState& dynamic, int index, const Pose& pose);

/// Walks each enemy for one tick. One that touches the player kills it, unless the game has taken it over.
void move_enemies(const CompiledLevel& compiled, State& state, TickContext& context);

}  // namespace apsis
