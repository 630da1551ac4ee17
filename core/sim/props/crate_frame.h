#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// A crate as it stands on one of its four sides.
struct CrateFrame {
    Vec2 up;  ///< Out of the side that is on top.
    double half_width = 0;
    double half_height = 0;
};

/// The frame whose up is nearest to the one given.
inline CrateFrame frame_toward(const PropShape& shape, const PropState& crate, Vec2 up) {
    const Vec2 local = unrotated(up, crate.turn);
    if (std::abs(local.x) > std::abs(local.y))
        return {crate.turn * std::copysign(1, local.x), shape.half.y, shape.half.x};
    return {right_of(crate.turn) * std::copysign(1, local.y), shape.half.x, shape.half.y};
}

/// The spin, in radians a second, that brings a crate square to an `up` that itself turns at `up_spin`, within a few
/// ticks.
inline double spin_to_square(const CrateFrame& frame, Vec2 up, double up_spin = 0) {
    // Per second: a sixth of what is left in each tick.
    constexpr double squaring_rate = 10;
    // Anything less is left out, since a body that is given a spin does not fall asleep.
    constexpr double least_spin = 0.005;
    const double spin = up_spin + cross(frame.up, up) * squaring_rate;
    return std::abs(spin) < least_spin ? 0 : spin;
}

}  // namespace apsis
