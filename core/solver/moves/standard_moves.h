#pragma once

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// The few moves that are tried from every state, the first time that it is expanded.
void try_standard_moves(const CompiledLevel& compiled, const State& from, const TryMove& try_move);

}  // namespace apsis
