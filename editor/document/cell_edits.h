#pragma once

#include "editor/document/history.h"
#include "editor/document/tile_edits.h"

/// The edits of a tile layer's selected cells.
namespace apsis {

/// What is selected, where it lies, with the faces of a stamp. Each of these needs cells to be selected.
TileMap selected_tiles(const Edit& edit);
void delete_cells(Edit& edit);

/// Each of these returns false, and changes nothing, if the layer would pass a limit. The empty cells of a selection
/// cover nothing.
[[nodiscard]] bool move_cells(Edit& edit, Cell by, bool leaves_a_copy = false);
/// About their middle.
[[nodiscard]] bool turn_cells(Edit& edit, TileTurn turn);
/// Lays a stamp on a layer that the level has, with its top left at a cell, and selects it.
[[nodiscard]] bool paste_cells(Edit& edit, const EntityKey& layer, const TileStamp& stamp, Cell corner);

}  // namespace apsis
