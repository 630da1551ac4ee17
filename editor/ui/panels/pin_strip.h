#pragma once

#include "editor/ui/panels/time_track.h"
#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The room that the strip needs under the time slider's track: none while no arc is pinned.
double pin_strip_height(const Ui& ui);

/// Shows when the pinned jump lands on its target, in a row of the slider's bar.
void pin_strip(Ui& ui, const Box& row, const TimeTrack& track);

}  // namespace apsis::ui
