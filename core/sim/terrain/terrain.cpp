#include "core/sim/terrain/terrain.h"

#include "core/level/geometry.h"

namespace apsis {

Terrain::Terrain(std::span<const Entity* const> entities, const Settings& settings) {
    for (const Entity* entity : entities) {
        if (is_terrain(*entity)) add(*entity, settings);
    }
    std::vector<Box> boxes;
    boxes.reserve(edges_.size());
    for (const Edge& edge : edges_) boxes.push_back(edge.bounds());
    index_ = BoxTree(boxes);
}

void Terrain::add(const Entity& entity, const Settings& settings) {
    const Pull* pull = pull_of(entity);
    if (!pull) {
        const auto* solid = entity.as<Solid>();
        const Vec2 one_way_up = solid && solid->one_way ? entity.pose().up() : Vec2{};
        add_rings(polygon_rings(entity, settings), one_way_up);
    } else if (pull->radius > 0) {
        const Points path = path_of(entity);
        if (path.size() == 1) edges_.push_back({{path[0], path[0]}, pull->radius});
        for (std::size_t i = 1; i < path.size(); ++i) edges_.push_back({{path[i - 1], path[i]}, pull->radius});
    }
}

void Terrain::add_rings(const PointLists& rings, Vec2 one_way_up) {
    for (const Points& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Edge edge{{ring[i], ring[(i + 1) % ring.size()]}, 0, one_way_up};
            if (!edge.one_way() || edge.faces(one_way_up)) edges_.push_back(edge);
        }
    }
}

bool Terrain::contains(Vec2 point) const {
    // Outlines run clockwise and holes the other way, so the sides straight above a point wind round it once for each
    // piece that it is in.
    int winding = 0;
    bool in_round_ground = false;
    query({{point.x, -Box::endless}, point}, [&](const Edge& edge) {
        if (edge.radius > 0) {
            if (distance(edge.line.nearest(point), point) < edge.radius) in_round_ground = true;
            return;
        }
        const auto [a, b] = edge.line;
        const bool spans_its_column = (a.x <= point.x) != (b.x <= point.x);
        if (edge.one_way() || !spans_its_column) return;
        const Vec2 crossing = edge.line.at((point.x - a.x) / (b.x - a.x));
        if (crossing.y < point.y) winding += a.x < b.x ? 1 : -1;
    });
    return in_round_ground || winding > 0;
}

}  // namespace apsis
