#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The fields of the movers that move a selected entity, as if they were its own. Nothing if it has none.
void mover_rows(Ui& ui, const Entity& entity);

}  // namespace apsis::ui
