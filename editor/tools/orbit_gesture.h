#pragma once

#include "editor/tools/gesture.h"

namespace apsis {

/// Shows the selection orbiting the planet or the point under the pointer, until a click chooses that.
GesturePtr start_orbit();

}  // namespace apsis
