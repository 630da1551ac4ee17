#pragma once

namespace apsis {

/// What the player is doing besides running and jumping, and what it can do.
struct MovesView {
    int facing = 1;     ///< +1 toward its right hand, and -1 toward its left.
    int wall_side = 0;  ///< The same, of a wall that it touches in the air; 0 for none, or if it has no wall moves.
    bool wall_sliding = false;
    bool dashing = false;
    bool climbing = false;  ///< It holds a ladder.
    bool swimming = false;
    int air_jumps_left = 0;  ///< Until it next lands.
    int air_dashes_left = 0;

    // These say which controls are worth naming. A power-up may change them.
    bool can_dash = false;
    bool can_climb = false;  ///< The level has a ladder.
    bool can_fall_fast = false;

    bool operator==(const MovesView&) const = default;
};

}  // namespace apsis
