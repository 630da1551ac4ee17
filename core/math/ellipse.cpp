#include "core/math/ellipse.h"

namespace apsis {

Points ellipse_in(const TurnedBox& box) {
    constexpr double largest_coarse_radius = 128;  // Up to this many px, 60 sides look round.
    const int degrees_a_side = std::max(box.half.x, box.half.y) > largest_coarse_radius ? 2 : 6;
    Points points;
    for (int angle = 0; angle < 360; angle += degrees_a_side)
        points.push_back(box.pose.to_world(scaled(direction(angle), box.half)));
    return points;
}

}  // namespace apsis
