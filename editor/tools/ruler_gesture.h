#pragma once

#include "editor/tools/gesture.h"

namespace apsis {

GesturePtr start_ruler(const Editing& editing, const Pointer& pointer);

}  // namespace apsis
