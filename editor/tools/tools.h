#pragma once

#include <span>
#include <string_view>

#include "editor/tools/placing.h"
#include "editor/tools/tile_tools.h"
#include "editor/tools/tool.h"

namespace apsis {

/// In the order of the palette; the first is Select.
std::span<const Tool> all_tools();
/// The Select tool if there is none with that id.
const Tool& find_tool(std::string_view id);

}  // namespace apsis
