#pragma once

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// Grabs each prop that is in sight; or, if one is held, sets it down on each side.
void try_grapple_moves(const CompiledLevel& compiled, const State& from, const TryMove& try_move);

/// Shoots at each enemy that is near, with the gun that kills it. One that is a key is also shot from afar, and from
/// a jump.
void try_gun_moves(const CompiledLevel& compiled, const State& from, const TryMove& try_move);

/// Swings the held prop round to a world angle, lets it go, and waits for it to settle.
Move set_down_move(double aim);

}  // namespace apsis
