#include "editor/convert/maps/building/hatches.h"

#include <algorithm>

namespace apsis {
namespace {

constexpr Cell one_row{1, 0};

std::set<Cell> ladder_cells_in(const ForeignLayer& layer, const Meanings& meanings) {
    const std::vector<TileRole> roles = meanings.roles_in(layer);
    std::set<Cell> cells;
    for (const PlacedTile& tile : layer.tiles) {
        if (roles[tile.face] == TileRole::ladder) cells.insert(tile.cell);
    }
    return cells;
}

/// The cells of ground that lie on the ladders or up to two rows over them, each with the layers that have it.
std::map<Cell, std::vector<const ForeignLayer*>> blocks_near(const std::set<Cell>& ladders, const ForeignLayer& grid,
                                                             const ForeignMap& map, const Meanings& meanings) {
    std::map<Cell, std::vector<const ForeignLayer*>> blocks;
    for (const ForeignLayer& layer : map.layers) {
        if (layer.cell != grid.cell || layer.corner != grid.corner) continue;
        const std::vector<TileRole> roles = meanings.roles_in(layer);
        for (const PlacedTile& tile : layer.tiles) {
            if (!is_ground(roles[tile.face])) continue;
            const Cell below = tile.cell + one_row;
            if (ladders.contains(tile.cell) || ladders.contains(below) || ladders.contains(below + one_row))
                blocks[tile.cell].push_back(&layer);
        }
    }
    return blocks;
}

}  // namespace

Hatches hatches_in(const ForeignMap& map, const Meanings& meanings) {
    Hatches hatches;
    for (const ForeignLayer& layer : map.layers) {
        const std::set<Cell> ladders = ladder_cells_in(layer, meanings);
        if (ladders.empty()) continue;
        const auto blocks = blocks_near(ladders, layer, map, meanings);
        for (const auto& [cell, holders] : blocks) {
            // A ladder's foot may be sunk in the floor that it stands on.
            if (!ladders.contains(cell + one_row)) continue;
            const bool is_in_map = layer.corner.y + (cell.row - 1) * layer.cell.y >= map.room.corner.y;
            const bool has_room_on_top = is_in_map && !blocks.contains(cell - one_row);
            if (!ladders.contains(cell) && !has_room_on_top) continue;
            for (const ForeignLayer* holder : holders) hatches[holder].insert(cell);
        }
    }
    return hatches;
}

}  // namespace apsis
