#pragma once

#include "editor/convert/maps/tiled/tileset.h"

/// Tiled's terrains as our tile sets.
///
/// Each terrain is a tile set, or several if it has borders with several others. It also has a set with no tiles, which
/// those join. A face that names that one keeps its own picture and is joined all the same, whether it is solid or not.
namespace apsis {

/// What a tile is to the terrain that it belongs to.
struct TerrainMember {
    std::string by_hand;  ///< The set with no tiles.
    std::string set;      ///< Empty if no set has the tile.
    int joins = 0;
    /// The set draws it, and it collides and means as the terrain's other tiles do, so one face can stand for them all.
    bool is_usual = false;
};

/// By the tiles' numbers.
using TerrainMembers = std::map<int, TerrainMember>;

/// Adds the tileset's terrains to the game's art.
TerrainMembers add_terrain_sets(TiledReading& reading, TiledTileset& tileset);

/// Takes the sets with no tiles out of the art again, but for those that a face names.
void drop_unused_hand_sets(ForeignGame& game);

}  // namespace apsis
