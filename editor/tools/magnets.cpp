#include "editor/tools/magnets.h"

#include <map>

#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/math/polygon.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

constexpr double reach_in_pixels = 7;
constexpr std::size_t most_own_points = 32;  // Each costs a search of the stage, in every frame of a drag.

bool attracts(const Entity& entity) {
    return is_terrain(entity) || has_exact_box(entity);
}

/// What of an entity lies in an area. A tile layer's outline can be long, so each is made once, and cut down.
struct Attractor {
    Points corners;
    PointLists rings;
};

Attractor attractor_in(const Box& area, const Entity& entity, const Level& level) {
    // A line's silhouette lies a little way off it.
    Attractor attractor{snap_points_of(entity, level), is_open_solid(entity) ? walked_rings(entity, *entity.as<Solid>())
                                                                             : silhouette_of(entity, level.settings())};
    std::erase_if(attractor.corners, [&](Vec2 corner) { return !area.contains(corner); });
    std::erase_if(attractor.rings, [&](const Points& ring) { return !Box::of(ring).overlaps(area); });
    return attractor;
}

}  // namespace

Points snap_points_of(const Entity& entity, const Level& level) {
    if (const auto* line = entity.as<LineWell>())
        return entity.pose().to_world(Points{line->left_checker, line->right_checker});
    if (is_open_solid(entity)) return entity.pose().to_world(entity.as<Solid>()->points);
    const bool is_round = radius_of(entity) || (entity.is<Water>() && entity.as<Water>()->round);
    if (is_round || !attracts(entity)) return {entity.position};
    Entity sharp = entity;
    if (auto* solid = sharp.as<Solid>()) solid->smooth = false;
    Points points;
    for (const Points& ring : silhouette_of(sharp, level.settings()))
        points.insert(points.end(), ring.begin(), ring.end());
    return points;
}

std::optional<Magnet> magnet_near(const Editing& editing, const Pointer& pointer, std::span<const Vec2> points,
                                  Vec2 drift) {
    if (!editing.options.snap_points || pointer.ctrl) return std::nullopt;
    const Document& document = editing.document;
    const double reach = reach_in_pixels * pointer.pixel;
    std::optional<Magnet> best;
    double least = 2 * reach;  // An edge counts as `reach` further off, so that any point wins over it.
    const auto offer = [&](double away, double handicap, Vec2 from, Vec2 to) {
        if (away > reach || away + handicap >= least) return;
        least = away + handicap;
        best = {to - from, to};
    };
    points = points.first(std::min(points.size(), most_own_points));
    const Box area = Box::of(points).grown(reach);
    std::map<const Entity*, Attractor> known;
    for (const Vec2 point : points) {
        for (const Entity* other : editing.stage().within(Box::around(point, reach), editing.view_centre)) {
            const bool is_being_changed = editing.is_being_changed(*other);
            if (!attracts(*other) || editing.shift_of(*other) != Vec2{} || is_being_changed) continue;
            if (!known.contains(other)) known[other] = attractor_in(area, *other, document.shown());
            const Attractor& attractor = known[other];
            for (const Vec2 corner : attractor.corners) offer(distance(corner, point), 0, point, corner);
            for (const Points& ring : attractor.rings) {
                const PathPoint near = nearest_on_path(ring, true, point);
                const Segment edge{ring[near.segment], ring[(near.segment + 1) % ring.size()]};
                offer(distance(near.point, point), reach, point, edge.nearest(point + drift));
            }
        }
    }
    return best;
}

void draw_magnet(Shapes& shapes, const std::optional<Magnet>& magnet, double pixel) {
    if (magnet) shapes.emplace_back(Ring{magnet->at, 8 * pixel, {palette::gold, 0, 1.6}});
}

}  // namespace apsis
