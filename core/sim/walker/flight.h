#pragma once

#include "core/sim/terrain/surroundings.h"
#include "core/sim/walker/walker.h"

namespace apsis {

/// How a jump or a dash bends the rules of flight.
struct FlightRules {
    bool jumping = false;          ///< A ceiling ends the rise.
    bool skims = false;            ///< It slides over ground that it could land on, since its rise is not over.
    bool dashing = false;          ///< It misses a corner whichever way it goes, and not only one overhead.
    double corner_correction = 0;  ///< How far it may be moved aside to miss a corner.
};

struct Flight {
    bool touched = false;  ///< It met something, or rests against it.
    bool hit_ceiling = false;
    double share_left = 0;  ///< Of the move, if it landed.
};

/// A face that overhangs by more than 15° is a ceiling.
inline bool is_ceiling(Vec2 normal, Vec2 up) {
    constexpr double sine_of_15_degrees = 0.26;
    return dot(normal, up) < -sine_of_15_degrees;
}

/// Moves an airborne walker by `move`, sliding along what it meets and losing the velocity that goes into it. If it
/// lands, it gets a support and keeps the velocity of impact.
Flight fly(Walker& walker, Vec2 move, const FlightRules& rules, const Gait& gait, const Surroundings& around);

/// The mean pull over some seconds, on a walker that is `fall_gravity` times as heavy while it moves along the pull.
Vec2 heavier_in_fall(Vec2 velocity, Vec2 pull, double seconds, double fall_gravity);

/// The velocity after one tick under `pull`, with its part along the pull held to `terminal_speed`.
Vec2 accelerated(Vec2 velocity, Vec2 pull, double seconds, double terminal_speed);

}  // namespace apsis
