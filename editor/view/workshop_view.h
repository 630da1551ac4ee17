#pragma once

#include "editor/state/mode.h"
#include "editor/tools/editing.h"

namespace apsis {

/// The sprite in hand between its neighbours, with its lines and their slopes.
Shapes draw_workshop(const WorkshopMode& workshop, const Editing& editing, double pixel);

}  // namespace apsis
