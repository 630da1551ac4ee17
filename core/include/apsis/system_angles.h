#pragma once

// A part of apsis/vec2.h, which includes it. These are its two functions of angles for a game, which may use that
// header without linking the library. They may differ from the simulation's own in the last bit.

namespace apsis {

inline Vec2 direction(double degrees) {
    const double angle = std::remainder(degrees, 360.0);
    if (angle == 0) return {1, 0};
    if (std::abs(angle) == 90) return {0, angle / 90};
    if (std::abs(angle) == 180) return {-1, 0};
    return {std::cos(radians(angle)), std::sin(radians(angle))};
}

inline double angle_of(Vec2 v) {
    return std::atan2(v.y, v.x) * 360 / tau;
}

}  // namespace apsis
