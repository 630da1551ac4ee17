#pragma once

#include "editor/convert/maps/tiled/object_reader.h"

namespace apsis {

/// Reads one map after another for a game. Each is at 0, 0, and its room has no id.
class TiledMapReader {
public:
    TiledMapReader(TiledReading& reading, AutoTiles auto_tiles)
        : reading_(reading), objects_(reading, tilesets_), auto_tiles_(auto_tiles) {}

    ForeignMap read(const ForeignFile& file, const WorkProgress& progress);

private:
    TiledReading& reading_;
    SharedTilesets tilesets_;
    TiledObjectReader objects_;
    AutoTiles auto_tiles_;
};

/// Whether Apsis exported it.
bool carries_our_level(const ForeignFile& map);

}  // namespace apsis
