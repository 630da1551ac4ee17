#pragma once

#include "core/format/json.h"
#include "core/level/tile_map.h"

namespace apsis {

TileMap read_tile_map(const Json& json);
std::string write_tile_map(const TileMap& map);

}  // namespace apsis
