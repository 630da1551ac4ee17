#pragma once

#include "core/math/noise.h"
#include "core/solver/moves/move_runner.h"

namespace apsis {

/// Some flights, chains of air moves and swims, of any timing, for a state that has had its standard moves. They find
/// what those are too coarse for, and are new each time, so the search never runs out.
void try_random_moves(const CompiledLevel& compiled, const State& from, Noise& noise, const TryMove& try_move);

}  // namespace apsis
