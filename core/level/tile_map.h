#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/level/tile.h"

namespace apsis {

/// A palette, and the tiles that are placed from it. It never changes, so copies share it and what is worked out from
/// it.
class TileMap {
public:
    TileMap();
    /// Tiles in one cell stack in the order given. Each names a face that exists.
    TileMap(std::vector<TileFace> faces, std::vector<PlacedTile> tiles);

    const std::vector<TileFace>& faces() const;
    /// Row by row.
    const std::vector<PlacedTile>& tiles() const;
    /// Those of one row, from the first column to the last.
    std::span<const PlacedTile> in_row(int row, int first, int last) const;
    std::span<const PlacedTile> at(Cell cell) const { return in_row(cell.row, cell.column, cell.column); }

    /// These are in cells. `reach` is how far any tile sticks out of its own.
    Box box_of(const PlacedTile& tile) const;
    const Box& bounds() const;
    double reach() const;
    /// The tiles that are solid from every side, merged: outlines clockwise on screen, and holes the other way.
    const PointLists& outline() const;

    bool operator==(const TileMap& other) const;

private:
    struct Data;
    std::shared_ptr<const Data> data_;
};

}  // namespace apsis
