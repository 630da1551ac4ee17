#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Where each tick lies on the time slider.
struct TimeTrack {
    Box box;
    int span = 1;  ///< The tick at its right end.

    double x_of(int tick) const;
    int tick_at(double x) const;
};

/// The time slider, along the bottom of `room`, and the frame round the view that says that the level is posed. Returns
/// the box that it covers.
Box time_slider_bar(Ui& ui, const Box& view, const Box& room);

}  // namespace apsis::ui
