#pragma once

#include <limits>
#include <optional>

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// A move through the air: a run-up; a jump, a dash or a fall; and the steering until the player comes down. With a
/// cue, it is one leg of a longer flight.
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

    /// When to stop in mid-air, for the next leg. Whichever comes first counts.
    struct Cue {
        int tick = never;
        int ticks_past_top = never;
        bool wall = false;  ///< Past the top, beside a wall that can be jumped from.
    };

    int run_up_ticks = 0;
    double run_up_way = go_nowhere;
    int jump_ticks = no_jump;  ///< For how long the button is held. It is let go at the top in any case.
    double way = go_nowhere;   ///< The steering at take-off.
    Turn first_turn;
    Turn second_turn;
    double carry_tilt = 0;       ///< Of a held prop, in degrees from overhead.
    bool jumps_anew = false;     ///< In the air, the button starts another jump, and does not go on with the last.
    std::optional<Vec2> dash;    ///< `move` and `climb`, for a dash at take-off.
    int fast_fall_tick = never;  ///< From which down is held.
    Cue until;

    /// Plays it. Returns whether it got to its cue.
    bool play(MoveRunner& runner) const;
    /// So that an AirMove is a Move.
    void operator()(MoveRunner& runner) const { play(runner); }
};

/// A full jump from wherever the player is: the ground, a ladder, a wall or the air.
AirMove jump_toward(double way);
/// A dash along `move` and `climb`, after which the player steers on the same way.
AirMove dash_along(Vec2 stick);

/// Roughly how long a full jump rises from where the player is: the scale for the timing of turns in the air.
int ticks_to_top(const Player& tuning, const PlayerState& player);
/// Roughly how high it rises, in px.
double height_of_jump(const Player& tuning, const PlayerState& player);

}  // namespace apsis
