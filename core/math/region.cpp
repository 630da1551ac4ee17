#include "core/math/region.h"

#include "apsis/box.h"
#include "core/math/polygon.h"

namespace apsis {

Vec2 nearest_within(const PointLists& rings, Vec2 point) {
    bool is_inside = false;
    Vec2 nearest = point;
    double least = Box::endless;
    for (const Points& ring : rings) {
        if (ring.empty()) continue;
        if (ring_contains(ring, point)) is_inside = !is_inside;
        const Vec2 on_ring = nearest_on_path(ring, true, point).point;
        if (distance(on_ring, point) >= least) continue;
        least = distance(on_ring, point);
        nearest = on_ring;
    }
    return is_inside ? point : nearest;
}

}  // namespace apsis
