#pragma once

#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {

/// The rows of a menu that switches the level's look.
void look_menu_rows(Ui& ui);

/// A box that names the level's look, and opens that menu.
void look_dropdown(Ui& ui, const std::string& name, const Box& box);

/// The level's look, in its inspector.
void look_row(Ui& ui);

}  // namespace apsis::ui
