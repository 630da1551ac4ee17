#include "core/sim/terrain/terrain.h"

#include "core/sim/terrain/ground_edges.h"

namespace apsis {
namespace {

std::vector<Edge> edges_of_ground(std::span<const Entity* const> entities, const Settings& settings) {
    Materials materials;
    GroundEdges edges(settings, materials);
    for (const Entity* entity : entities) {
        if (is_terrain(*entity)) edges.add(*entity);
    }
    return edges.take();
}

}  // namespace

Terrain::Terrain(std::span<const Entity* const> entities, const Settings& settings)
    : Terrain(edges_of_ground(entities, settings)) {}

Terrain::Terrain(std::vector<Edge> edges) : edges_(std::move(edges)) {
    std::vector<Box> boxes;
    boxes.reserve(edges_.all().size());
    for (const Edge& edge : edges_.all()) boxes.push_back(edge.bounds());
    index_ = BoxTree(boxes);
}

std::optional<MaterialIndex> Terrain::material_at(Vec2 point) const {
    // Outlines run clockwise and holes the other way, so the sides straight above a point wind round it once for each
    // piece that it is in.
    int winding = 0;
    std::optional<MaterialIndex> of_round_ground;
    MaterialIndex of_side_above = plain_ground;
    double nearest_above = -Box::endless;
    query({{point.x, -Box::endless}, point}, [&](const Edge& edge) {
        if (edge.radius > 0) {
            if (distance(edge.line.nearest(point), point) < edge.radius) of_round_ground = edge.material;
            return;
        }
        const auto [a, b] = edge.line;
        const bool spans_its_column = (a.x <= point.x) != (b.x <= point.x);
        if (edge.one_way() || !spans_its_column) return;
        const Vec2 crossing = edge.line.at((point.x - a.x) / (b.x - a.x));
        if (crossing.y >= point.y) return;
        winding += a.x < b.x ? 1 : -1;
        if (crossing.y <= nearest_above) return;
        nearest_above = crossing.y;
        of_side_above = edge.material;
    });
    return winding > 0 ? of_side_above : of_round_ground;
}

}  // namespace apsis
