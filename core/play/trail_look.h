#pragma once

#include "apsis/shapes.h"
#include "core/analysis/recording.h"

namespace apsis {

/// On a trail and in the Timeline.
Color color_of_mark(EventType type);

/// The line that the player took, broken where it died or teleported. `pixel` is the size in the world of a screen px.
Shapes draw_plain_trail(const Trail& trail, const Pen& pen, double pixel);

/// The same, with a mark at each jump, landing, death and win.
Shapes draw_marked_trail(const Trail& trail, const Pen& pen, double pixel);

}  // namespace apsis
