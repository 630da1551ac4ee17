#pragma once

#include "editor/document/cell_sets.h"
#include "editor/tools/editing.h"

/// What the tile tools share: the layer that they work on, and its cells as they are seen.
namespace apsis {

/// The tile layer that the tile tools work on, as it is shown: the selected one, or else the last on the active layer,
/// or else the first that is open. Null if there is none.
const Entity* tile_layer_in_hand(const Editing& editing);
/// The one in hand, or the one that painting would make.
Entity layer_to_paint(const Editing& editing);
/// Why no tile can be changed, or else empty. Only a level that has no tile layer at all is given one by painting.
std::string objection_to_tiles(const Editing& editing, const Pointer& pointer);

Cell cell_under(const Editing& editing, const Entity& layer, Vec2 point);
/// The step to the next cell that goes most nearly that way in the view.
Cell step_towards(const Entity& layer, Vec2 way);

void outline_cells(Shapes& shapes, const Editing& editing, const Entity& layer, const CellBox& cells, Color color);
/// "3 × 2 cells".
std::string size_in_cells(const CellBox& cells);

/// What a fill at a point reaches. Empty cells are filled as far as the room that they are in, or else as far as the
/// layer's tiles reach.
CellSet cells_to_fill(const Editing& editing, const Entity& layer, Vec2 point);

}  // namespace apsis
