#pragma once

#include "editor/tools/tool.h"

namespace apsis {

std::vector<Tool> tile_tools();

/// The tile layer that the tile tools work on: the selected one, or else the last on the active layer, or else the
/// first that is open. Null if there is none.
const Entity* tile_layer_in_hand(const Editing& editing);

}  // namespace apsis
