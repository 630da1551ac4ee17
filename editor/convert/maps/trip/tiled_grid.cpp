#include "editor/convert/maps/trip/tiled_grid.h"

#include "core/base/limits.h"
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/scene/tile_looks.h"
#include "editor/convert/maps/foreign_map.h"
#include "editor/convert/pictures/raster.h"

namespace apsis {
namespace {

/// In cells. A tile that overhangs its cell by more would need a huge slot in the atlas.
constexpr double most_tile_overhang = 4;
/// In px. A larger cell would make the atlas too large.
constexpr double largest_map_cell = 256;
// A map that is not infinite spells out each cell, empty or not. These leave an import room for the objects too.
constexpr double most_cells_in_finite_layer = ForeignMap::most_cells / 4.0;
constexpr double most_cells_in_finite_map = ForeignMap::most_cells / 2.0;

/// The most tiles that lie in one cell.
std::size_t deepest_stack_in(const TileMap& map) {
    std::size_t deepest = 1;
    for (const PlacedTile& tile : map.tiles()) deepest = std::max(deepest, map.at(tile.cell).size());
    return deepest;
}

bool needs_chunks(const MapGrid& grid, const Level& level) {
    std::size_t layers = 0;
    for (const Entity* layer : level.entities().of(kinds_of<Tiles>)) {
        if (grid.holds(*layer)) layers += deepest_stack_in(layer->as<Tiles>()->map);
    }
    const double cells = 1.0 * grid.size.row * grid.size.column;
    return layers > 0 &&
           (cells > most_cells_in_finite_layer || cells * static_cast<double>(layers) > most_cells_in_finite_map);
}

}  // namespace

std::string_view MapGrid::hindrance_to(const Entity& layer) const {
    const Tiles& tiles = *layer.as<Tiles>();
    if (layer.angle != 0 || tiles.cell != cell) return "needs upright layers with one cell size in whole px";
    if (tiles.map.reach() > most_tile_overhang || !TileAtlas(tiles.map.faces().size(), tiles.map.reach(), cell).fits())
        return "would need too large a picture for its tileset";
    if (std::max(size.row, size.column) > ForeignMap::most_cells_a_side) return "would need too many cells across";
    return "";
}

TileAtlas::TileAtlas(std::size_t faces, double reach, Vec2 cell)
    : spare(static_cast<int>(std::ceil(std::min<double>(reach, limits::image_side)))),
      slot(2 * spare + 1),
      columns(std::max(static_cast<int>(std::ceil(std::sqrt(faces))), 1)),
      rows(std::max((static_cast<int>(faces) + columns - 1) / columns, 1)),
      size(scaled(Cell{rows, columns}.corner() * slot, cell)) {}

bool TileAtlas::fits() const {
    return check_exported_size(size).has_value();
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
    grid.is_infinite = needs_chunks(grid, level);
    return grid;
}

}  // namespace apsis
