#pragma once

#include "editor/tools/gesture.h"
#include "editor/tools/placing.h"

namespace apsis {

/// Collects the points of an outline or a path for `place`.
GesturePtr start_points(const Editing& editing, const Pointer& pointer, std::string label, bool closed, Place place);

}  // namespace apsis
