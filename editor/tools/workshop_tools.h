#pragma once

#include "editor/tools/tool.h"

namespace apsis {

/// The tools that edit a sprite's height lines.
std::vector<Tool> workshop_tools();

}  // namespace apsis
