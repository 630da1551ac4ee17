#pragma once

#include "editor/convert/maps/tiled/terrain_sets.h"

namespace apsis {

/// Makes terrain of each cell in which our tile sets draw the tile that is there, or a variant of it. `members` has one
/// for each face, which is null if it is of no terrain. With `as_placed`, it only finds whether there is such a cell.
void make_terrain_live(ForeignGame& game, ForeignLayer& layer, const std::vector<const TerrainMember*>& members,
                       AutoTiles auto_tiles);

}  // namespace apsis
