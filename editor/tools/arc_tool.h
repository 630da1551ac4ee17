#pragma once

#include "editor/tools/tool.h"

namespace apsis {

/// Shows jumps from the surface under the pointer, and pins them.
Tool arc_tool();

}  // namespace apsis
