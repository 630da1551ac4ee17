#pragma once

#include "core/level/level.h"

/// Measures a jump by making it, in the real simulation, on a level built for the purpose. The tuning must have no
/// errors.
namespace apsis {

/// A full running jump.
struct JumpProfile {
    Points heights;  ///< For each tick from take-off to landing: x is the time in seconds, and y the height in px.
    double top = 0;
    double time_to_top = 0;
    double hang_time = 0;  ///< Spent in the top tenth of the jump.
    double air_time = 0;
    double distance = 0;
    bool lands = false;
};

/// On flat ground, for a minute at most. A tap holds the button for one tick.
JumpProfile measure_jump(const Player& player, double gravity, bool tapped = false);

/// On a planet or a solid line well that is alone in space, from its surface nearest to `near`, for `seconds` at most.
JumpProfile measure_jump_on(const Entity& well, Vec2 near, const Player& player, double seconds);

}  // namespace apsis
