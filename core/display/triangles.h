#pragma once

#include <map>
#include <memory>
#include <span>

#include "apsis/vec2.h"

namespace apsis {

/// Three points a triangle, covering the rings less their holes. Rings that cross are filled by the odd-even rule.
Points triangulate(const PointLists& rings);

/// Whether a fan of triangles from any of its points covers the ring.
bool is_convex_ring(std::span<const Vec2> ring);

/// Keeps the triangles of rings for as long as the rings live. Rings that have been moved are not cut up again.
class TriangleCache {
public:
    const Points& of(const std::shared_ptr<const PointLists>& rings);
    void drop_unused();

private:
    const Points& kept_at_rest(const std::shared_ptr<const PointLists>& rings);

    std::map<std::weak_ptr<const PointLists>, Points, std::owner_less<>> kept_;
};

}  // namespace apsis
