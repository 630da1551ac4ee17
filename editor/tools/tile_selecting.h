#pragma once

#include "editor/tools/gesture.h"

/// The gestures that select cells of a tile layer, and move what is selected.
namespace apsis {

enum class CellChoice { box, like };

/// Shift adds, Ctrl takes away, and both keep what is in common. With neither, a drag from the selection moves it.
GesturePtr begin_selecting_cells(const Editing& editing, const Pointer& pointer, CellChoice choice);

void draw_cell_under(const Editing& editing, const Pointer& pointer, Shapes& shapes);
void draw_selected_cells(Shapes& shapes, const Editing& editing);

constexpr const char* hint_for_selected_cells =
    "Drag or use the arrows to move them · Alt+drag copies · Shift adds · Ctrl takes away · Right-click for more · Esc "
    "deselects";

}  // namespace apsis
