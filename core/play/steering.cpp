#include "core/play/steering.h"

#include <algorithm>

namespace apsis {
namespace {

// Each of these is the cosine of an angle between the stick and a direction.
constexpr double same_direction = 0.3;   // A stick that turns by less than 73°, as to a diagonal, is still held.
constexpr double along_ground = 0.25;    // Within 15° of straight into the ground or out, it picks neither way.
constexpr double mostly_sideways = 0.5;  // It counts as left or right within 60° of them.

/// +1 for the player's right, -1 for its left, and 0 for neither.
double sense_of(Vec2 way, Vec2 up) {
    const double along = dot(way, right_of(up));
    if (std::abs(along) > along_ground) return std::copysign(1, along);
    // Where the player stands on a wall, left and right point into it and out: they then mean its own hands.
    if (std::abs(way.x) > mostly_sideways) return std::copysign(1, way.x);
    return 0;
}

}  // namespace

double Steering::move(Vec2 stick, Vec2 up) {
    const Vec2 way = normalized(stick);
    const bool keeps_sense = sense_ != 0 && dot(way, held_) >= same_direction;
    if (!keeps_sense) {
        sense_ = sense_of(way, up);
        held_ = way;
    }
    return sense_ * std::min(length(stick), 1.0);
}

}  // namespace apsis
