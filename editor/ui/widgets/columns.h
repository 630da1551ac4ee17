#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Cuts a column off the left of a box, and draws a rule in the gutter between the two.
Box take_column(const Ui& ui, Box& box, double width);

/// A region of a panel that scrolls by itself.
void scrolling_column(const char* id, const Box& box, const std::function<void()>& draw);

}  // namespace apsis::ui
