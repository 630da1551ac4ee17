#pragma once

#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {

/// `bar` is the room beside the tabs.
void art_panel(Ui& ui, const Box& box, const Box& bar);

}  // namespace apsis::ui
