#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The actions that suit the selection, for a context menu.
void selection_menu(Ui& ui);

}  // namespace apsis::ui
