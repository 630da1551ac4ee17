#include "core/level/art/terrain_window.h"

#include <algorithm>

namespace apsis {

TerrainWindow::TerrainWindow(const TileMap& map, const LayerTerrains& terrains, const CellBox& cells)
    : first_(cells.grown(TileRule::most_reach).first) {
    masks_.fill(terrain_bits::outside);
    const CellBox inside = cells.grown(TileRule::most_reach).within(CellBox::under(terrains.box()));
    if (inside.empty()) return;
    for (int row = inside.first.row; row <= inside.last.row; ++row) {
        std::fill_n(&masks_[index_of({row, inside.first.column})], inside.last.column - inside.first.column + 1, 0);
        for (const PlacedTile& tile : map.in_row(row, inside.first.column, inside.last.column))
            masks_[index_of(tile.cell)] |= terrains.of(tile.face).bit;
    }
}

}  // namespace apsis
