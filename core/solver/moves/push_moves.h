#pragma once

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// Pushes the prop that rests just ahead, on either side, until it stops or falls.
void try_pushing(const CompiledLevel& compiled, const State& from, const TryMove& try_move);

/// Walks one way behind a prop, in each tick for which `leans` holds, until `is_done` does or the prop stops or falls.
void push_until(MoveRunner& runner, PropIndex prop, double way, const std::function<bool()>& is_done,
                const std::function<bool()>& leans = {});

/// Stands still until a prop has come to rest. The moves that follow then need no rigid bodies, which are dear.
void wait_for_rest(MoveRunner& runner, PropIndex prop);

}  // namespace apsis
