#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Draws into the current window.
void project_panel(Ui& ui, const Box& box);

}  // namespace apsis::ui
