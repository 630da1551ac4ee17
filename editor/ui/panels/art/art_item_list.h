#pragma once

#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {

/// The names of the art's skins, or of its styles and so on, with what can be done to each. `new_rows` draws the menu
/// that makes another.
void art_item_list(Ui& ui, Meaning meaning, const std::string& shown, void (*new_rows)(Ui&));

}  // namespace apsis::ui
