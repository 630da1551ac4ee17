#pragma once

#include "apsis/vec2.h"

namespace apsis {

/// Three points a triangle, covering the rings less their holes. Rings that cross are filled by the odd-even rule.
Points triangulate(const PointLists& rings);

}  // namespace apsis
