#pragma once

#include "editor/ui/ui.h"

/// The panels that keep no state of their own. Each is in a file of its name.
namespace apsis::ui {

void menu_bar(Ui& ui, const Box& box);
void top_bar(Ui& ui, const Box& box);
void status_bar(Ui& ui, const Box& box);
void import_dialog(Ui& ui);
void picture_dialog(Ui& ui);

// These draw into the current window.
void level_tabs(Ui& ui, const Box& box);
void level_rows(Ui& ui);
void player_rows(Ui& ui);
void layer_rows(Ui& ui);
void workshop_rows(Ui& ui);
/// The actions that suit the selection, for a context menu.
void selection_menu(Ui& ui);
/// Returns the box that takes clicks.
Box minimap(Ui& ui, const Box& view);
void timeline_panel(Ui& ui, const Box& box);
void world_panel(Ui& ui, const Box& box);
void history_panel(Ui& ui, const Box& box);
void sprites_panel(Ui& ui, const Box& box);
void problems_panel(Ui& ui, const Box& box);

}  // namespace apsis::ui
