#pragma once

#include "core/sim/compiled_level.h"

/// The player on a ladder. It climbs along whichever of the ladder's two ways is nearer to its own up, so it stays on a
/// straight ladder that stands on a planet.
namespace apsis {

/// The ladder that any of the body from its centre to its sole is in, if there is one. So it is held until the player
/// can stand on its top.
const Landmark* ladder_held_by(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& body);

/// The velocity of a player who has that much against the ladder that it holds.
Vec2 with_ladders_velocity(const CompiledLevel& compiled, const State& state, Vec2 own);

/// Whether a player who holds no ladder would take one by pressing up or down.
bool could_take_ladder(const CompiledLevel& compiled, const State& state);

/// Takes hold, if `climb` asks for it and there is a ladder to hold; and lets go of one that is no longer there.
void update_ladder_hold(const CompiledLevel& compiled, State& state, double climb);

/// Moves a player who holds a ladder for one tick. `stick` is `move` and `climb`. At the top, or at a floor, it then
/// has a support; past the bottom it only has let go. Returns the surroundings that it moved through.
Surroundings climb_ladder(const CompiledLevel& compiled, State& state, Vec2 stick);

}  // namespace apsis
