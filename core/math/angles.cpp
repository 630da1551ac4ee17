// Apsis's own versions of the two functions of angles in apsis/vec2.h. Compiled here, they cannot take on a game's
// compiler flags.

#include "apsis/vec2.h"
#include "core/math/portable.h"

namespace apsis {
inline namespace portable_angles {

Vec2 direction(double degrees) {
    if (degrees == 0) return {1, 0};  // Most entities are not turned.
    const double angle = std::remainder(degrees, 360.0);
    if (angle == 0) return {1, 0};
    if (std::abs(angle) == 90) return {0, angle / 90};
    if (std::abs(angle) == 180) return {-1, 0};
    return {portable::cos(radians(angle)), portable::sin(radians(angle))};
}

double angle_of(Vec2 v) {
    return portable::atan2(v.y, v.x) * 360 / tau;
}

}  // namespace portable_angles
}  // namespace apsis
