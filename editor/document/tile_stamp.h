#pragma once

#include "core/level/tile_map.h"

namespace apsis {

/// What is painted. Its cells are counted from its top left, and its faces name their pictures by absolute paths.
struct TileStamp {
    TileMap map;
    Cell size{1, 1};

    static TileStamp of(TileFace face);
    /// The smallest that holds the map's tiles.
    static TileStamp around(const TileMap& map);

    bool operator==(const TileStamp&) const = default;
    bool empty() const { return map.tiles().empty(); }
};

}  // namespace apsis
