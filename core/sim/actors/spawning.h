#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// A ball at the point, or at the nearest place where it is clear of the ground.
Capsule nearest_room(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& ball);

/// The player as it comes into the world. A start inside the ground is moved to the nearest place with room.
PlayerState spawned_player(const CompiledLevel& compiled, const DynamicState& dynamic, const Start& start);

/// Counts a death, and returns the player to the last checkpoint or the spawn. `cause` may be null.
void kill_player(const CompiledLevel& compiled, State& state, const Entity* cause);

}  // namespace apsis
