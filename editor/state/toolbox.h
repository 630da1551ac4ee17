#pragma once

#include "core/analysis/presets.h"
#include "editor/tools/canvas.h"

namespace apsis {

/// The tool in hand, and what the user has to choose from.
struct Toolbox {
    Canvas canvas;
    ToolOptions options;
    Names prefabs;  ///< The files in the palette.
    std::string prefab_in_hand;
    std::vector<JumpPreset> own_presets;  ///< As of when they were last listed.
};

}  // namespace apsis
