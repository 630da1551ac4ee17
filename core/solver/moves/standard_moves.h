#pragma once

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// The few moves that are tried from every state, the first time that it is expanded.
void try_standard_moves(const CompiledLevel& compiled, const State& from, const TryMove& try_move);

/// Whether anything would change while the player stood still.
bool is_worth_waiting(const CompiledLevel& compiled, const DynamicState& dynamic);

}  // namespace apsis
