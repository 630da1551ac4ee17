#pragma once

#include <span>

#include "core/level/placed_tiles.h"

/// Merging a layer's tiles into outlines. The tiles are in order of cell.
namespace apsis {

/// In cells, and clockwise on screen: its face's polygons, or else its box.
PointLists collision_rings(const PlacedTile& tile, const TileFace& face);

/// Both give, in cells, outlines clockwise on screen and holes the other way. No cell is given twice.
PointLists trace_cells(const std::vector<Cell>& cells);
PointLists merge_tiles(std::span<const TileFace> faces, std::span<const PlacedTile> tiles);

/// About how many points the merging of those that collide has to handle, with those at which tiles may cross.
std::size_t cost_of_merging(std::span<const TileFace> faces, const PlacedTiles& tiles);

}  // namespace apsis
