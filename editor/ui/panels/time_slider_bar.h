#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The time slider, along the bottom of `room`, and the frame round the view that says that the level is posed. Returns
/// the box that it covers.
Box time_slider_bar(Ui& ui, const Box& view, const Box& room);

}  // namespace apsis::ui
