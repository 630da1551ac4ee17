#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// What the inspector shows with nothing selected.
void level_rows(Ui& ui);
/// The part of that which can be changed in play.
void player_rows(Ui& ui);

}  // namespace apsis::ui
