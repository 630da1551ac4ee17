#pragma once

#include <span>

#include "apsis/box.h"
#include "core/math/segment.h"

namespace apsis {

/// The outlines of all that lies within `reach` of a path, for drawing: a long path is thinned first.
PointLists outline_around(std::span<const Vec2> path, double reach);

/// All that lies within `radius` of a segment.
struct Stadium {
    Segment line;
    double radius = 0;
};

/// The union of rings and stadiums, cut to a window. The rings given and returned run clockwise, and holes the other
/// way. Everything grows by 0.05 px, which closes the cracks between pieces that abut.
PointLists merged(const PointLists& rings, std::span<const Stadium> stadiums, const Box& window);

/// The union of rings that run the same ways, exact to a thousandth.
PointLists united(const PointLists& rings);

enum class Boolean { unite, subtract, intersect };

/// Unites two regions, takes the second from the first, or keeps what they share. The rings given run clockwise and
/// holes the other way; one that crosses itself is untangled. Each piece comes back as its outline and then its holes,
/// exact to 0.01 px, with the largest first.
std::vector<PointLists> combined(const PointLists& first, Boolean operation, const PointLists& second);

/// The path moved `by` px to its right hand, which is inward for a clockwise ring. It suits a thin rim: corners are
/// mitred, and nothing is done where it would cross itself.
Points shifted_right(std::span<const Vec2> path, bool closed, double by);

}  // namespace apsis
