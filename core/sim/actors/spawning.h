#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Whether the point is inside ground or a crate.
bool is_buried(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 point);

/// A ball at the point, or at the nearest place where it is clear of the ground.
Capsule nearest_room(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& ball);

/// The player as it comes into the world. A start inside the ground is moved to the nearest place with room.
PlayerState spawned_player(const CompiledLevel& compiled, const DynamicState& dynamic, const Start& start);
/// The same with any tuning.
PlayerState spawned_player(const CompiledLevel& compiled, const DynamicState& dynamic, const Start& start,
                           const Player& tuning, const Gait& gait);

/// Puts the player at the last checkpoint or the spawn, whole, and with time to act.
void bring_player_back(const CompiledLevel& compiled, State& state);

/// Counts a death, and returns the player to the last checkpoint or the spawn. `cause` may be null.
void kill_player(const CompiledLevel& compiled, State& state, const Entity* cause, Spares* spares = nullptr);

}  // namespace apsis
