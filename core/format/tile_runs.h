#pragma once

#include "core/format/json.h"
#include "core/level/tile_map.h"

/// The `cells` of a tile layer. Each run is a column, a row, and a number for each tile from there to the right.
namespace apsis {

/// `faces` is how many the layer has.
std::vector<PlacedTile> read_tile_runs(const Json& runs, std::size_t faces);

/// With a run to a line, so that edits to different rows merge.
std::string write_tile_runs(const TileMap& map);

}  // namespace apsis
