#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The active layer's fields.
void layer_rows(Ui& ui);

}  // namespace apsis::ui
