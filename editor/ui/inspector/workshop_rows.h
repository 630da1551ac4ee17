#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// What the inspector shows in the sprite workshop.
void workshop_rows(Ui& ui);

}  // namespace apsis::ui
