#pragma once

#include <map>
#include <memory>

#include "apsis/vec2.h"

namespace apsis {

/// Keeps the triangles of rings for as long as the rings live. Rings that have been moved are not cut up again.
class TriangleCache {
public:
    /// Gives three points a triangle.
    using Triangulate = Points (*)(const PointLists& rings);

    explicit TriangleCache(Triangulate triangulate) : triangulate_(triangulate) {}

    const Points& of(const std::shared_ptr<const PointLists>& rings);
    void drop_unused();

private:
    const Points& kept_at_rest(const std::shared_ptr<const PointLists>& rings);

    Triangulate triangulate_;
    std::map<std::weak_ptr<const PointLists>, Points, std::owner_less<>> kept_;
};

}  // namespace apsis
