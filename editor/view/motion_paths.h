#pragma once

#include "editor/tools/editing.h"

namespace apsis {

/// Where the movers in view take things, with marks at equal times. Those of the selection, and a selected platform's,
/// are drawn clearly, and the others faintly.
Shapes draw_motion_paths(const Editing& editing, const Box& view, double pixel);

}  // namespace apsis
