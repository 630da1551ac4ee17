#pragma once

#include "core/level/level.h"

namespace apsis {

/// The grid of a map that is exported to Tiled, which is that of the first tile layer that Tiled can hold.
struct MapGrid {
    Vec2 cell{32, 32};
    Vec2 origin;
    Cell size;

    /// Whether the entity can be a tile layer of the map.
    bool holds(const Entity& entity) const;
};

MapGrid map_grid_of(const Level& level);

}  // namespace apsis
