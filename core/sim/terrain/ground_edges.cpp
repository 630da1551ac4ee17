#include "core/sim/terrain/ground_edges.h"

#include "core/level/geometry.h"
#include "core/level/tile_collision.h"

namespace apsis {

MaterialIndex add_material(Materials& materials, const Material& material) {
    if (material.surface.is_plain() && material.ledge == no_ledge) return plain_ground;
    materials.push_back(material);
    return static_cast<MaterialIndex>(materials.size()) - 1;
}

void GroundEdges::add(const Entity& entity, LedgeIndex ledge) {
    if (const auto* tiles = entity.as<Tiles>()) {
        for (const TilePatch& patch : block_patches(entity, *tiles)) add_rings(patch.rings, {&entity, patch.surface});
        for (const TilePatch& patch : shelf_patches(entity, *tiles))
            add_rings(patch.rings, {&entity, patch.surface}, patch.one_way_up);
        return;
    }
    const Material material{&entity, *surface_of(entity), ledge};
    if (const auto* solid = entity.as<Solid>()) {
        add_rings(walked_rings(entity, *solid), material, solid->one_way ? entity.pose().up() : Vec2{});
    } else if (pull_of(entity)) {
        add_well(entity, material);
    } else {
        add_rings(polygon_rings(entity, settings_), material);
    }
}

void GroundEdges::add_rings(const PointLists& rings, const Material& material, Vec2 one_way_up) {
    Edge edge{.one_way_up = one_way_up, .material = add_material(materials_, material), .frame = frame_};
    for (const Points& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            edge.line = {ring[i], ring[(i + 1) % ring.size()]};
            if (!edge.one_way() || edge.faces(one_way_up)) edges_.push_back(edge);
        }
    }
}

void GroundEdges::add_well(const Entity& well, const Material& material) {
    Edge edge{.radius = pull_of(well)->radius, .frame = frame_};
    if (edge.radius <= 0) return;
    edge.material = add_material(materials_, material);
    Points path = path_of(well);
    if (path.size() == 1) path.push_back(path.front());
    for (std::size_t i = 1; i < path.size(); ++i) {
        edge.line = {path[i - 1], path[i]};
        edges_.push_back(edge);
    }
}

}  // namespace apsis
