#pragma once

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// A short swim. If it makes strokes and comes to the surface, it ends in a jump out of the water.
struct SwimMove {
    double way = go_nowhere;
    int strokes = 0;
    int first_stroke_tick = 0;
    int ticks_between_strokes = 6;
    double length = 32;  ///< In px, from where it starts.

    /// Plays it, so that a SwimMove is a Move.
    void operator()(MoveRunner& runner) const;
};

/// Each way, while sinking, with one stroke, and rising hard.
void try_swimming(const TryMove& try_move);

}  // namespace apsis
