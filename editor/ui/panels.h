#pragma once

#include "editor/ui/ui.h"

/// The panels that keep no state of their own. Each is in a file of its name.
namespace apsis::ui {

void menu_bar(Ui& ui, const Box& box);
void top_bar(Ui& ui, const Box& box);
void status_bar(Ui& ui, const Box& box);
void inspector(Ui& ui, const Box& box);
void shortcut_sheet(Ui& ui);

// These draw into the current window.
void tool_palette(Ui& ui);
void layer_rows(Ui& ui);
void sprites_panel(Ui& ui, const Box& box);
void problems_panel(Ui& ui, const Box& box);

}  // namespace apsis::ui
