#pragma once

#include "apsis/box.h"

namespace apsis {

/// The soft outline of all that a disc sweeps along some paths, with any gap that is narrower than `widest_gap` filled.
/// It is worked out on a grid, so it is for showing, and costs little however many paths there are. Outlines run
/// clockwise, and holes the other way.
PointLists swept_outline(const PointLists& paths, double radius, double widest_gap);

}  // namespace apsis
