#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The audit's findings and advice, with the chosen one in full beside them.
void audit_panel(Ui& ui, const Box& box);

}  // namespace apsis::ui
