#pragma once

#include "core/level/tile_map.h"

namespace apsis {

/// See TileMap::outline, which keeps it.
PointLists merge_solid_tiles(const TileMap& map);

/// About how many points that has to handle, with those at which tiles may cross.
std::size_t merging_cost(const TileMap& map);

}  // namespace apsis
