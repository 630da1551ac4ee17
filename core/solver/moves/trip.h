#pragma once

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// A walk to a place, which looks ahead as it goes. It jumps over props without moving them, over low walls, gaps and
/// dangers, and onto ledges that lead up to the place, and it takes the ladders that it passes. It waits for a ride
/// over a wide gap, and goes the long way round a planet if it must. Anything harder is left to the search.
struct Trip {
    std::function<Vec2()> place;    ///< Where the player's centre is to be. It is asked in each tick.
    double stop_short = 0;          ///< In px along the ground.
    std::function<bool()> is_done;  ///< If there is one, it is the trip's only purpose, and ends it at once.

    /// Returns whether it is done, or else stands over or under the place. It gives up once it gets no nearer.
    bool play(MoveRunner& runner) const;
};

}  // namespace apsis
