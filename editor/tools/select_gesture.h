#pragma once

#include "editor/tools/gesture.h"

namespace apsis {

/// Selects what is under the pointer and moves it, or else starts a selection box.
GesturePtr start_select(const Editing& editing, const Pointer& pointer);

}  // namespace apsis
