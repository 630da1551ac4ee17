#include "core/play/steering.h"

#include <algorithm>

namespace apsis {

double Steering::move(Vec2 stick, Vec2 up) {
    const Vec2 way = normalized(stick);
    if (dot(way, held_) < 0.3) sense_ = 0;
    if (sense_ == 0) {
        // Where the player stands on a wall, left and right point into it and out: they then mean its own hands.
        const double along = dot(way, right_of(up));
        if (std::abs(along) > 0.25) {
            sense_ = std::copysign(1, along);
        } else if (std::abs(way.x) > 0.5) {
            sense_ = std::copysign(1, way.x);
        }
        held_ = way;
    }
    return sense_ * std::min(length(stick), 1.0);
}

}  // namespace apsis
