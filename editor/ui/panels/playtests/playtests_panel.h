#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// How each level went for its testers, and the shown level's attempts, notes and hot spots.
void playtests_panel(Ui& ui, const Box& box);

}  // namespace apsis::ui
