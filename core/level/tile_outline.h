#pragma once

#include <span>

#include "core/level/tile.h"

/// Merging a layer's solid tiles into outlines. The tiles are in order of cell.
namespace apsis {

/// In cells: outlines clockwise on screen, and holes the other way.
PointLists merge_solid_tiles(std::span<const TileFace> faces, std::span<const PlacedTile> tiles);

/// About how many points that has to handle, with those at which tiles may cross.
std::size_t merging_cost(std::span<const TileFace> faces, std::span<const PlacedTile> tiles);

}  // namespace apsis
