#pragma once

#include "core/analysis/replay.h"

namespace apsis::test {

/// A level that can be beaten, and the inputs that beat it.
struct Solvable {
    Level level;
    Replay witness;
};

/// Plays random inputs on a random level, and puts the goal where they led. The goal is 1,000 px or more from the
/// spawn, and running one way while hopping does not win. The same seed gives the same level.
Solvable solvable_level(int seed);

/// The same with a random choice of the moves, and with ladders, water, surfaces, ledges, keys and power-ups among
/// ground that lies further apart. It is turned by a random angle.
Solvable solvable_level_with_moves(int seed);

}  // namespace apsis::test
