#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

void menu_bar(Ui& ui, const Box& box);

}  // namespace apsis::ui
