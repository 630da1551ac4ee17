#pragma once

#include "core/level/level.h"

namespace apsis {

/// The grid of a map that is exported to Tiled, which is that of the first tile layer that Tiled can hold.
struct MapGrid {
    Vec2 cell{32, 32};
    Vec2 origin;
    Cell size;
    /// Its tile layers then hold only the chunks that have tiles. Fewer engines read that, so only a vast map is.
    bool is_infinite = false;

    /// Why one of our tile layers cannot be one of the map's, to follow "which"; empty if it can.
    std::string_view hindrance_to(const Entity& layer) const;
    bool holds(const Entity& entity) const { return entity.is<Tiles>() && hindrance_to(entity).empty(); }
};

/// Tiled draws a tile at its size in the picture, so faces are drawn into a new one, each in the middle of a slot.
struct TileAtlas {
    /// `reach` is how far the faces stick out of their cells, and `cell` is in px.
    TileAtlas(std::size_t faces, double reach, Vec2 cell);

    /// Whether a picture can be that large.
    bool fits() const;

    int spare;  ///< The cells round a face's own.
    int slot;   ///< A slot's side, in cells.
    int columns;
    int rows;
    Vec2 size;  ///< In px.
};

MapGrid map_grid_of(const Level& level);

}  // namespace apsis
