#include "core/level/art/terrain_window.h"

#include <algorithm>

namespace apsis {

CellSpan CellSpan::under(const Box& box) {
    return {cell_at(box.min), cell_at({std::ceil(box.max.x) - 1, std::ceil(box.max.y) - 1})};
}

CellSpan CellSpan::within(const CellSpan& other) const {
    return {{std::max(first.row, other.first.row), std::max(first.column, other.first.column)},
            {std::min(last.row, other.last.row), std::min(last.column, other.last.column)}};
}

TerrainWindow::TerrainWindow(const TileMap& map, const LayerTerrains& terrains, const CellSpan& cells)
    : first_(cells.grown(TileRule::most_reach).first) {
    masks_.fill(terrain_bits::outside);
    const CellSpan inside = cells.grown(TileRule::most_reach).within(CellSpan::under(map.bounds()));
    if (inside.empty()) return;
    for (int row = inside.first.row; row <= inside.last.row; ++row) {
        std::fill_n(&masks_[index_of({row, inside.first.column})], inside.last.column - inside.first.column + 1, 0);
        for (const PlacedTile& tile : map.in_row(row, inside.first.column, inside.last.column))
            masks_[index_of(tile.cell)] |= terrains.of(tile.face).bit;
    }
}

}  // namespace apsis
