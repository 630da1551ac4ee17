#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The switches, the play read-outs and the notice. Returns the boxes that take clicks.
std::vector<Box> viewport_overlays(Ui& ui, const Box& box);

}  // namespace apsis::ui
