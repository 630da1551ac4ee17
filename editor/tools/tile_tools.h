#pragma once

#include "editor/tools/tile_layers.h"
#include "editor/tools/tool.h"

namespace apsis {

std::vector<Tool> tile_tools();

bool is_tile_tool(const Tool& tool);
/// Whether it paints with the tiles in hand.
bool paints_tiles(const Tool& tool);
bool selects_tiles(const Tool& tool);

}  // namespace apsis
