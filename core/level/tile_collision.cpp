#include "core/level/tile_collision.h"

#include <algorithm>

#include <map>
#include <tuple>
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

bool is_block_with_surface(const TileFace& face) {
    return face.is_block() && !face.surface.is_plain();
}

}  // namespace

std::vector<TilePatch> block_patches(const Entity& entity, const Tiles& tiles) {
    std::vector<TilePatch> patches;
    if (!tiles.solid) return patches;
    const TileMap& map = tiles.map;
    // The map keeps the outline of all its blocks, which serves if they are all alike.
    if (std::ranges::none_of(map.faces(), is_block_with_surface)) return {{from_cells(entity, tiles, map.outline())}};

    using SurfaceKey = std::tuple<double, double, bool>;
    std::map<SurfaceKey, std::vector<PlacedTile>> by_surface;
    for (const PlacedTile& tile : map.tiles()) {
        const TileFace& face = map.faces()[tile.face];
        if (face.is_block())
            by_surface[{face.surface.grip, face.surface.conveyor, face.surface.deadly}].push_back(tile);
    }
    for (const auto& [key, blocks] : by_surface) {
        const Surface& surface = map.faces()[blocks.front().face].surface;
        patches.push_back({from_cells(entity, tiles, merge_tiles(map.faces(), blocks)), surface});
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
