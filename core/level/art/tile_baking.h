#pragma once

#include "core/base/result.h"
#include "core/level/art/layer_terrains.h"

/// A layer's chosen pictures as ordinary faces. Each function fails where the result would pass a layer's limits.
namespace apsis {

/// The chosen pictures alone. None of them collides.
Result<TileMap> map_of_chosen_tiles(const TileMap& map, const LayerTerrains& terrains);

/// The whole layer, which looks and collides as it did, with no face left to a tile set's choice.
Result<TileMap> with_chosen_tiles_baked(const TileMap& map, const LayerTerrains& terrains);

}  // namespace apsis
