#pragma once

#include <array>

#include "core/level/art/layer_terrains.h"
#include "core/level/cell_box.h"

namespace apsis {

/// What each cell of a small square of a layer holds, and the cells round that as far as any pattern reaches. Tiles are
/// chosen a square at a time, so the empty parts of a layer cost nothing.
class TerrainWindow {
public:
    static constexpr int side = 16;

    /// `cells` are at most `side` each way.
    TerrainWindow(const TileMap& map, const LayerTerrains& terrains, const CellBox& cells);

    TerrainMask at(Cell cell) const { return masks_[index_of(cell)]; }

private:
    static constexpr int padded_side = side + 2 * TileRule::most_reach;

    int index_of(Cell cell) const { return (cell.row - first_.row) * padded_side + cell.column - first_.column; }

    Cell first_;
    std::array<TerrainMask, std::size_t{padded_side} * padded_side> masks_{};
};

}  // namespace apsis
