#include "core/scene/triangles/triangle_cache.h"

#include "core/scene/moved_shapes.h"

namespace apsis {

const Points& TriangleCache::of(const std::shared_ptr<const PointLists>& rings) {
    const auto [entry, is_new] = kept_.try_emplace(rings);
    if (!is_new) return entry->second;
    const RingsAtRest* rest = rest_of(rings);
    entry->second = rest ? rest->shift.pose.to_world(kept_at_rest(rest->rings)) : triangulate_(*rings);
    return entry->second;
}

const Points& TriangleCache::kept_at_rest(const std::shared_ptr<const PointLists>& rings) {
    const auto [entry, is_new] = kept_.try_emplace(rings);
    if (is_new) entry->second = triangulate_(*rings);
    return entry->second;
}

void TriangleCache::drop_unused() {
    std::erase_if(kept_, [](const auto& entry) { return entry.first.expired(); });
}

}  // namespace apsis
