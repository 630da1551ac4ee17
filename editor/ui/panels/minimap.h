#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// In a corner of the view. Returns the box that takes clicks.
Box minimap(Ui& ui, const Box& view);

}  // namespace apsis::ui
