#include "core/display/triangles.h"

#include <GL/glu.h>

#include <array>
#include <deque>

#include "core/scene/moved_shapes.h"

namespace apsis {
namespace {

struct Output {
    Points triangles;
    std::deque<Vec2> points;  ///< The tessellator holds pointers to them.
};

void on_vertex(void* point, void* output) {
    static_cast<Output*>(output)->triangles.push_back(*static_cast<Vec2*>(point));
}

void on_crossing(const GLdouble* at, void**, const GLfloat*, void** point, void* output) {
    *point = &static_cast<Output*>(output)->points.emplace_back(Vec2{at[0], at[1]});
}

/// Listening for edge flags makes the tessellator give plain triangles, and no fans or strips.
void on_edge_flag(GLboolean) {}

template <class Function>
void listen(GLUtesselator* tessellator, GLenum event, Function* function) {
    gluTessCallback(tessellator, event, reinterpret_cast<void (*)()>(function));
}

}  // namespace

bool is_convex_ring(std::span<const Vec2> ring) {
    constexpr double least_bend = 1e-9;  // As a sine. Anything less is rounding along a straight side.
    bool bends_left = false;
    bool bends_right = false;
    // A star bends one way too, but it goes round more than once, so it turns back more than twice.
    int turns_back = 0;
    Vec2 before;
    double across_before = 0;
    // The first edge is seen again at the end, for the bend at the first point.
    for (std::size_t i = 0, edges = ring.size(); i < edges + 1 && !ring.empty(); ++i) {
        const Vec2 way = normalized(ring[(i + 1) % ring.size()] - ring[i % ring.size()]);
        if (way == Vec2{}) {
            // A point is repeated. If that is before any edge, the first edge comes one later.
            if (before == Vec2{} && i < ring.size()) ++edges;
            continue;
        }
        bends_left = bends_left || cross(before, way) < -least_bend;
        bends_right = bends_right || cross(before, way) > least_bend;
        before = way;
        if (std::abs(way.x) <= least_bend) continue;
        if (way.x * across_before < 0) ++turns_back;
        across_before = way.x;
    }
    return !(bends_left && bends_right) && turns_back <= 2;
}

Points triangulate(const PointLists& rings) {
    if (rings.size() == 1 && rings[0].size() == 3) return rings[0];
    const std::unique_ptr<GLUtesselator, void (*)(GLUtesselator*)> owner(gluNewTess(), gluDeleteTess);
    GLUtesselator* tessellator = owner.get();
    listen(tessellator, GLU_TESS_VERTEX_DATA, on_vertex);
    listen(tessellator, GLU_TESS_COMBINE_DATA, on_crossing);
    listen(tessellator, GLU_TESS_EDGE_FLAG, on_edge_flag);
    gluTessNormal(tessellator, 0, 0, 1);

    Output output;
    gluTessBeginPolygon(tessellator, &output);
    for (const Points& ring : rings) {
        gluTessBeginContour(tessellator);
        for (const Vec2 point : ring) {
            std::array<GLdouble, 3> at{point.x, point.y, 0};
            gluTessVertex(tessellator, at.data(), &output.points.emplace_back(point));
        }
        gluTessEndContour(tessellator);
    }
    gluTessEndPolygon(tessellator);
    output.triangles.resize(output.triangles.size() / 3 * 3);
    return std::move(output.triangles);
}

const Points& TriangleCache::of(const std::shared_ptr<const PointLists>& rings) {
    const auto [entry, is_new] = kept_.try_emplace(rings);
    if (!is_new) return entry->second;
    const RingsAtRest* rest = rest_of(rings);
    entry->second = rest ? rest->shift.pose.to_world(kept_at_rest(rest->rings)) : triangulate(*rings);
    return entry->second;
}

const Points& TriangleCache::kept_at_rest(const std::shared_ptr<const PointLists>& rings) {
    const auto [entry, is_new] = kept_.try_emplace(rings);
    if (is_new) entry->second = triangulate(*rings);
    return entry->second;
}

void TriangleCache::drop_unused() {
    std::erase_if(kept_, [](const auto& entry) { return entry.first.expired(); });
}

}  // namespace apsis
