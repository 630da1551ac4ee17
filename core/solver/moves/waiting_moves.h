#pragma once

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// Whether anything would change while the player stood still.
bool is_worth_waiting(const CompiledLevel& compiled, const DynamicState& dynamic);

/// Waits for something near to change, for the ledge underfoot to go, and for others to come back.
void try_waiting(const CompiledLevel& compiled, const State& from, const TryMove& try_move);

/// How many of the enemies that a wire starts at are alive.
int living_keys(const CompiledLevel& compiled, const DynamicState& dynamic);

/// Waits a long time for one of them to walk to its death, or be crushed.
void wait_for_key_to_die(MoveRunner& runner);

}  // namespace apsis
