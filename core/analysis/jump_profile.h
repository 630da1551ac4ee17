#pragma once

#include "core/level/level.h"

/// Measures a jump by making it, in the real simulation, on a level built for the purpose.
namespace apsis {

/// A full running jump.
struct JumpProfile {
    Points heights;  ///< For each tick from take-off to landing: x is the time in seconds, and y the height in px.
    double top = 0;
    double air_time = 0;
    double distance = 0;
    bool lands = false;  ///< Within a minute.
};

/// On flat ground. The tuning must have no errors.
JumpProfile measure_jump(const Player& player, double gravity);

/// On a lone planet, whose pull has no falloff.
JumpProfile measure_jump_on_planet(const Player& player, double gravity, double radius);

}  // namespace apsis
