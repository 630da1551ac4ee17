#pragma once

#include "editor/ui/widgets/ui.h"

/// The popup in which the selected key of the jump curve is typed in.
namespace apsis::ui {

void open_key_menu();
void draw_key_menu(Ui& ui, const Jump& jump);

}  // namespace apsis::ui
