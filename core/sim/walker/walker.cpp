#include "core/sim/walker/walker.h"

#include <algorithm>

namespace apsis {

Gait::Gait(double body_radius, double height, double max_slope, double step)
    : radius(body_radius),
      half_axis(std::max(height / 2 - body_radius, 0.0)),
      slope_cos(direction(max_slope).x),
      slope_sin(direction(max_slope).y),
      step_height(step) {}

}  // namespace apsis
