#pragma once

#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {

void art_panel(Ui& ui, const Box& whole);

}  // namespace apsis::ui
