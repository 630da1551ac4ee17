#include "core/display/triangles.h"

#include "core/math/triangulation.h"

namespace apsis {

// A browser has no GLU.
Points triangulate(const PointLists& rings) {
    return swept_triangles(rings);
}

}  // namespace apsis
