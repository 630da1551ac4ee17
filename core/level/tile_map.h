#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/level/placed_tiles.h"

namespace apsis {

/// A palette, and the tiles that are placed from it. It never changes, so copies share it and what is worked out from
/// it. A map that is made from another shares all that stays the same.
class TileMap {
public:
    TileMap();
    /// Tiles in one cell stack in the order given. Each names a face that exists.
    TileMap(std::vector<TileFace> faces, std::vector<PlacedTile> tiles);

    const std::vector<TileFace>& faces() const;
    /// Row by row.
    const PlacedTiles& tiles() const;
    /// Those of one row, from the first column to the last.
    std::span<const PlacedTile> in_row(int row, int first, int last) const { return tiles().in_row(row, first, last); }
    std::span<const PlacedTile> at(Cell cell) const { return in_row(cell.row, cell.column, cell.column); }

    /// The same tiles from another palette, which has a face for each.
    TileMap with_faces(std::vector<TileFace> faces) const;
    /// With the cells emptied, and `tiles` put in. Both are in order of cell, and each tile is in one of the cells.
    TileMap replaced(std::span<const Cell> cells, std::span<const PlacedTile> tiles) const;

    /// These are in cells. `reach` is how far any tile sticks out of its own.
    Box box_of(const PlacedTile& tile) const;
    const Box& bounds() const;
    double reach() const;
    /// The tiles that are solid from every side, merged: outlines clockwise on screen, and holes the other way.
    const PointLists& outline() const;
    /// About how many points the merging of those that collide has to handle.
    std::size_t merging_cost() const;

    /// About how much memory it takes that it does not share with another.
    std::size_t bytes_beyond(const TileMap& other) const;
    bool operator==(const TileMap& other) const;

private:
    struct Palette;
    struct Data;
    /// `earlier` lends the bounds of the bands that it shares. Its faces have the same shapes.
    TileMap(std::shared_ptr<const Palette> palette, PlacedTiles tiles, const TileMap& earlier);

    std::shared_ptr<const Data> data_;
};

}  // namespace apsis
