#include "core/level/tile_collision.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/tile_outline.h"

namespace apsis {
namespace {

template <class Test>
std::vector<PlacedTile> tiles_where(const TileMap& map, Test test) {
    std::vector<PlacedTile> found;
    if (std::ranges::none_of(map.faces(), test)) return found;
    for (const PlacedTile& tile : map.tiles()) {
        if (test(map.faces()[tile.face])) found.push_back(tile);
    }
    return found;
}

/// Each that the faces which are solid from every side have, once.
std::vector<Surface> surfaces_of_blocks(const TileMap& map) {
    std::vector<Surface> surfaces;
    for (const TileFace& face : map.faces()) {
        if (face.is_block() && std::ranges::count(surfaces, face.surface) == 0) surfaces.push_back(face.surface);
    }
    return surfaces;
}

PointLists blocks_with(const TileMap& map, const Surface& surface) {
    const auto is_such_a_block = [&](const TileFace& face) { return face.is_block() && face.surface == surface; };
    return merge_tiles(map.faces(), tiles_where(map, is_such_a_block));
}

}  // namespace

std::vector<TilePatch> block_patches(const Entity& entity, const Tiles& tiles) {
    std::vector<TilePatch> patches;
    if (!tiles.solid) return patches;
    const TileMap& map = tiles.map;
    const std::vector<Surface> surfaces = surfaces_of_blocks(map);
    for (const Surface& surface : surfaces) {
        PointLists rings = surfaces.size() == 1 ? map.outline() : blocks_with(map, surface);
        patches.push_back({from_cells(entity, tiles, std::move(rings)), surface});
    }
    return patches;
}

std::vector<TilePatch> shelf_patches(const Entity& entity, const Tiles& tiles) {
    std::vector<TilePatch> patches;
    if (!tiles.solid) return patches;
    const TileMap& map = tiles.map;
    for (const PlacedTile& tile : tiles_where(map, [](const TileFace& face) { return face.is_shelf(); })) {
        const TileFace& face = map.faces()[tile.face];
        const Vec2 up = rotated(tile.flips.apply(screen_up), entity.pose().turn);
        patches.push_back({from_cells(entity, tiles, collision_rings(tile, face)), face.surface, up});
    }
    return patches;
}

PointLists deadly_rings(const Entity& entity, const Tiles& tiles) {
    const auto kills_in_passing = [&](const TileFace& face) {
        const bool is_ground = tiles.solid && (face.is_block() || face.is_shelf());
        return face.surface.deadly && !is_ground;
    };
    return from_cells(entity, tiles, merge_tiles(tiles.map.faces(), tiles_where(tiles.map, kills_in_passing)));
}

std::vector<TurnedBox> ladder_boxes(const Entity& entity, const Tiles& tiles) {
    std::vector<TurnedBox> boxes;
    for (const PlacedTile& tile : tiles_where(tiles.map, [](const TileFace& face) { return face.ladder; }))
        boxes.push_back(box_of(entity, tiles, tiles.map.box_of(tile)));
    return boxes;
}

bool has_ladder_or_deadly_face(const Tiles& tiles) {
    return std::ranges::any_of(tiles.map.faces(),
                               [](const TileFace& face) { return face.ladder || face.surface.deadly; });
}

}  // namespace apsis
