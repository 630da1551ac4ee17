#pragma once

#include "editor/document/cell_edits.h"
#include "editor/document/cell_selection.h"
#include "editor/document/clip.h"
#include "editor/state/editor_state.h"

/// Commands for the selected cells of a tile layer. Each edit is one step of history.
namespace apsis {

/// Cells count as selected only while a tile tool is in hand.
const CellSelection* cells_in_hand(const EditorState& state);
/// Whether Cut, Delete, the arrow keys and so on mean cells now, and not entities.
bool works_on_cells(const EditorState& state);

void select_all_cells(EditorState& state);

/// Each of these needs cells to be in hand. Ways and flips are as they are seen, however the layer is turned.
void copy_selected_cells(EditorState& state);
void cut_selected_cells(EditorState& state);
void delete_selected_cells(EditorState& state);
void duplicate_selected_cells(EditorState& state);
/// A run of nudges is one step of history.
void nudge_selected_cells(EditorState& state, Vec2 way, int cells);
void turn_selected_cells(EditorState& state, TileTurn turn);
void paint_with_selected_cells(EditorState& state);

/// Turns the selected cells while a tool that selects them is in hand, and otherwise what is painted next.
void turn_tiles_in_hand(EditorState& state, TileTurn turn);

bool is_clip_of_cells(const Clip& clip);
/// Into the tile layer in hand, with its middle at a point or else in the cells that it was copied from.
Result<> paste_clip_of_cells(EditorState& state, const Clip& clip, std::optional<Vec2> at);

}  // namespace apsis
