#include "core/play/backdrop_drift.h"

namespace apsis {

Vec2 drifted_backdrop(Vec2 drift, const Camera& before, const Camera& after, Vec2 origin) {
    const Vec2 move = after.centre - before.centre;
    drift += unrotated(move, after.turn) - move;

    // Leaps from planet to planet could add up to any height. Turning brings the horizon back, unnoticed.
    constexpr double homing_rate = 1;  // A radian.
    const double turned = radians(std::abs(angle_of(unrotated(after.turn, before.turn))));
    const double height = after.centre.y - origin.y + drift.y;
    drift.y -= height * eased(homing_rate, turned);
    return drift;
}

}  // namespace apsis
