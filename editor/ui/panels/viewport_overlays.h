#pragma once

#include "editor/ui/widgets/ui.h"
#include "editor/view/playtest_marks.h"

namespace apsis::ui {

/// The switches, the playtests' legend, the play read-outs and the notice. Returns the boxes that take clicks.
std::vector<Box> viewport_overlays(Ui& ui, const Box& box, const PlaytestMarks& playtests);

}  // namespace apsis::ui
