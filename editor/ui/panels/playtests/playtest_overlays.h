#pragma once

#include "editor/ui/widgets/ui.h"
#include "editor/view/playtest_marks.h"

namespace apsis::ui {

/// The pins of testers' notes, with their words where there is room, and under the pointer. They take no clicks.
void note_pins(const Ui& ui, const Box& view, const PlaytestMarks& marks, const std::vector<Box>& controls,
               bool hovers);

/// The legend, whose entries are also the switches, from the top of `room`. Returns its box.
Box playtest_legend(Ui& ui, const Box& room, const PlaytestMarks& marks);

}  // namespace apsis::ui
