#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Shows while it is the overlay.
void picture_dialog(Ui& ui);

}  // namespace apsis::ui
