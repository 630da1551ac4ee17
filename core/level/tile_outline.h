#pragma once

#include "core/level/tile_map.h"

namespace apsis {

/// See TileMap::outline, which keeps it.
PointLists merge_solid_tiles(const TileMap& map);

}  // namespace apsis
