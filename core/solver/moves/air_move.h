#pragma once

#include <limits>

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// A move through the air: a run-up, a jump or a fall, and the steering until the player comes down.
struct AirMove {
    static constexpr int never = std::numeric_limits<int>::max();

    /// Values of `jump_ticks`.
    static constexpr int no_jump = 0;
    static constexpr int tapped_jump = 1;
    static constexpr int full_jump = never;

    /// From a tick of the flight on, the player steers another way.
    struct Turn {
        int tick = never;
        double way = go_nowhere;
    };

    int run_up_ticks = 0;
    double run_up_way = go_nowhere;
    int jump_ticks = no_jump;  ///< For how long the button is held. It is let go at the top in any case.
    double way = go_nowhere;   ///< The steering at take-off.
    Turn first_turn;
    Turn second_turn;
    double carry_tilt = 0;  ///< Of a held prop, in degrees from overhead.

    /// Plays it, so that an AirMove is a Move.
    void operator()(MoveRunner& runner) const;
};

/// Roughly how long a full jump rises from where the player is: the scale for the timing of turns in the air.
int ticks_to_top(const CompiledLevel& compiled, const PlayerState& player);

}  // namespace apsis
