#pragma once

#include "core/level/cell_box.h"
#include "core/level/tile_map.h"

/// The sets of cells that the tile tools work on.
namespace apsis {

/// In order, and each once.
using CellSet = std::vector<Cell>;

CellSet as_cell_set(std::vector<Cell> cells);
bool has_cell(const CellSet& cells, Cell cell);
bool is_within_limit(Cell cell);

/// None if they are more than a layer can hold.
CellSet cells_in(const CellBox& box);
/// Those that hold a tile.
CellSet cells_of(const TileMap& map);
/// From one cell to the other with no gap, in that order. None if they are more than a layer can hold.
std::vector<Cell> cells_along(Cell from, Cell to);
/// The cell nearest to `to` that lies straight across, down or on a diagonal from `from`.
Cell straight_from(Cell from, Cell to);

/// The cells in an area that are joined to `start` by their sides and hold what it does. None if they are more than a
/// layer can hold.
CellSet cells_joined_to(const TileMap& map, Cell start, const CellBox& area);
/// All that hold what this one does, joined or not. None for an empty one.
CellSet cells_like(const TileMap& map, Cell cell);

}  // namespace apsis
