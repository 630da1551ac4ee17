#pragma once

#include "editor/convert/maps/tiled/map_tilesets.h"

namespace apsis {

/// Reads the tile layers of one map.
class TiledCellReader {
public:
    TiledCellReader(TiledReading& reading, MapTilesets& tilesets, bool is_infinite, AutoTiles auto_tiles)
        : reading_(reading), tilesets_(tilesets), is_infinite_(is_infinite), auto_tiles_(auto_tiles) {}

    /// The layer has its corner and its cell already.
    void read(ForeignLayer& layer, Node node, const WorkProgress& progress);

private:
    void add_chunk(ForeignLayer& layer, Node node, Node chunk, const WorkProgress& progress);
    int face_for(ForeignLayer& layer, std::uint32_t gid);
    int add_face(ForeignLayer& layer, const FoundTile& found, TileFace face);

    TiledReading& reading_;
    MapTilesets& tilesets_;
    bool is_infinite_;
    AutoTiles auto_tiles_;
    std::size_t cells_ = 0;

    // Of the layer that is being read.
    std::map<std::uint32_t, int> faces_;  ///< By gid, with no flip but the swap.
    std::vector<const TerrainMember*> members_;
};

}  // namespace apsis
