#include "editor/convert/maps/trip/tiled_grid.h"

#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/scene/tile_looks.h"
#include "editor/convert/maps/foreign_map.h"

namespace apsis {
namespace {

/// In cells. A tile that overhangs its cell by more would need a huge slot in the atlas.
constexpr double most_tile_overhang = 4;
/// In px. A larger cell would make the atlas too large.
constexpr double largest_map_cell = 256;
/// A quarter of what an import takes in a layer, since each cell is written out, empty or not.
constexpr double most_map_cells = ForeignMap::most_cells / 4.0;

}  // namespace

bool MapGrid::holds(const Entity& entity) const {
    const auto* tiles = entity.as<Tiles>();
    if (!tiles || entity.angle != 0 || tiles->cell != cell) return false;
    return tiles->map.reach() <= most_tile_overhang && 1.0 * size.row * size.column <= most_map_cells;
}

MapGrid map_grid_of(const Level& level) {
    MapGrid grid;
    for (const Entity& entity : level.entities()) {
        const auto* tiles = entity.as<Tiles>();
        if (!tiles || entity.angle != 0) continue;
        const bool is_whole_px = tiles->cell == cell_at(tiles->cell).corner();
        if (!is_whole_px || std::max(tiles->cell.x, tiles->cell.y) > largest_map_cell) continue;
        grid = {tiles->cell, entity.position};
        break;
    }
    const PicturesOnDisk pictures;
    Box area = content_bounds(level).moved(-grid.origin);
    for (const Entity& entity : level.entities()) {
        const auto* tiles = entity.as<Tiles>();
        if (!tiles) continue;
        const double own = tiles->map.reach() > 0 ? (tiles->map.reach() + 1) * length(tiles->cell) : 0;
        const double overhang = std::max(own, overhang_of_chosen_tiles(entity, level.settings(), pictures));
        if (overhang > 0) area.add(bounds_of(entity, level.settings()).moved(-grid.origin).grown(overhang));
    }
    const Vec2 first{std::floor(area.min.x / grid.cell.x), std::floor(area.min.y / grid.cell.y)};
    grid.origin += scaled(first, grid.cell);
    grid.size = {std::max(static_cast<int>(std::ceil(area.max.y / grid.cell.y) - first.y), 1),
                 std::max(static_cast<int>(std::ceil(area.max.x / grid.cell.x) - first.x), 1)};
    return grid;
}

}  // namespace apsis
