#pragma once

#include <span>

#include "core/math/vec2.h"

namespace apsis {

/// The outlines of all that lies within `reach` of a path, for drawing: a long path is thinned first.
PointLists outline_around(std::span<const Vec2> path, double reach);

/// The path moved `by` px to its right hand, which is inward for a clockwise ring. It suits a thin rim: corners are
/// mitred, and nothing is done where it would cross itself.
Points shifted_right(std::span<const Vec2> path, bool closed, double by);

}  // namespace apsis
