#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The open project's settings.
void project_dialog(Ui& ui);

}  // namespace apsis::ui
