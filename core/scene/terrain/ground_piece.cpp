#include "core/scene/terrain/ground_piece.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "core/sim/terrain/edge.h"

namespace apsis {
namespace {

/// It has a corner at each quarter of the well's own turn, so its strips turn with it.
Points planet_ring(const Entity& well) {
    // A strip's picture jumps at each mitre by its depth times the turn there, which so many sides make too small to
    // see.
    constexpr double fewest_sides = 96;
    constexpr double most_sides = 4096;
    constexpr double tolerance = 0.1;  // In px, from the true circle.
    const double radius = pull_of(well)->radius;
    const double wanted = std::clamp(tau * std::sqrt(radius / (8 * tolerance)), fewest_sides, most_sides);
    const int sides = 4 * static_cast<int>(std::ceil(wanted / 4));
    Points ring;
    ring.reserve(sides);
    for (int i = 0; i < sides; ++i) ring.push_back(direction(360.0 * i / sides) * radius);
    return well.pose().to_world(std::move(ring));
}

/// `outline_around` thins a long path by more than a floor may stray, so it is given a stretch at a time.
PointLists line_well_rings(const Entity& well) {
    constexpr std::size_t stretch = 250;         // Points.
    constexpr std::size_t most_points = 20'000;  // More would take seconds.
    constexpr double tolerance = 0.05;           // px
    const double radius = pull_of(well)->radius;
    Points path = path_of(well);
    if (path.size() > most_points) return outline_around(path, radius);
    path = simplified(path, tolerance);
    if (path.size() <= stretch) return outline_around(path, radius);
    PointLists rings;
    for (std::size_t first = 0; first + 1 < path.size(); first += stretch) {
        const auto part = std::span(path).subspan(first, std::min(stretch + 1, path.size() - first));
        for (Points& ring : outline_around(part, radius)) rings.push_back(std::move(ring));
    }
    return united(rings);
}

PointLists rings_of_ground(const Entity& entity, const Settings& settings) {
    if (entity.is<Well>()) return {planet_ring(entity)};
    if (entity.is<LineWell>()) return line_well_rings(entity);
    if (const auto* platform = entity.as<Platform>()) return {TurnedBox{entity.pose(), platform->size / 2}.outline()};
    PointLists rings = polygon_rings(entity, settings);
    // Each of a block's height lines reaches down to its bottom, so they may overlap.
    return entity.is<Ground>() && rings.size() > 1 ? united(rings) : rings;
}

std::vector<Rim> rims_of_ground(const Entity& entity, const Settings& settings) {
    std::vector<Rim> rims;
    if (is_open_solid(entity)) {
        const Points line = line_of(entity, *entity.as<Solid>());
        if (!line.empty()) rims = {{line}, {{line.rbegin(), line.rend()}}};
        return rims;
    }
    for (Points& ring : rings_of_ground(entity, settings)) {
        if (ring.size() >= 3) rims.push_back({std::move(ring), true});
    }
    return rims;
}

}  // namespace

GroundPiece::GroundPiece(const Entity& entity, const Settings& settings, const Pose& anchor)
    : key(entity.key()), rims(rims_of_ground(entity, settings)), is_line(is_open_solid(entity)) {
    if (apsis::is_one_way(entity)) one_way_up = unrotated(entity.pose().up(), anchor.turn);
    std::vector<Box> boxes;
    for (Rim& rim : rims) {
        for (Vec2& point : rim.points) point = anchor.to_local(point);
        for (std::size_t i = 0; i < edge_count(rim); ++i) {
            const Segment edge = edge_of(rim, i);
            edges_.push_back(edge);
            boxes.push_back(Box::between(edge.a, edge.b));
            perimeter += distance(edge.a, edge.b);
        }
    }
    index_ = BoxTree(boxes);
}

bool GroundPiece::contains(Vec2 point) const {
    if (is_line || !bounds().contains(point)) return false;
    bool is_inside = false;
    query({{point.x, -Box::endless}, point}, [&](const Segment& edge) {
        const bool spans_its_column = (edge.a.x <= point.x) != (edge.b.x <= point.x);
        if (spans_its_column && edge.at((point.x - edge.a.x) / (edge.b.x - edge.a.x)).y < point.y)
            is_inside = !is_inside;
    });
    return is_inside;
}

bool GroundPiece::stops_at(const Segment& edge) const {
    return !is_one_way() || Edge{edge}.faces(one_way_up);
}

}  // namespace apsis
