#pragma once

#include <string>

#include "editor/state/tile_set_editing.h"

namespace apsis {

enum class ArtPage { skins, animations, styles, tile_sets, backdrop };

/// What the Art panel shows, by name.
struct ArtEditing {
    ArtPage page = ArtPage::skins;
    std::string item;       ///< The skin, the style and so on.
    std::string part;       ///< Which of its states, strips or rules.
    bool renaming = false;  ///< The item's name is being typed.
    double seconds = 0;     ///< The time at which the view shows animations. It passes only while they are switched on.
    TileSetEditing tile_set;
};

}  // namespace apsis
