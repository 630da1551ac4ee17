#pragma once

#include "apsis/vec2.h"

namespace apsis {

/// The point itself if the rings enclose it, or if there are none; otherwise the nearest on any of them.
Vec2 nearest_within(const PointLists& rings, Vec2 point);

}  // namespace apsis
