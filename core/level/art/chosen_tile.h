#pragma once

#include "core/level/art/tile_set.h"

namespace apsis {

/// One picture that a tile set has chosen for a layer. It is the size of a cell.
struct ChosenTile {
    const TileSet* set = nullptr;
    Vec2 at;                     ///< Its column and row in the sheet.
    std::string_view animation;  ///< Its own, or else its set's.
    Vec2 corner;                 ///< Its top left, in cells.
    Flips flips;
    double opacity = 1;
    int depth = 0;  ///< The higher is in front.

    bool operator==(const ChosenTile&) const = default;
};

}  // namespace apsis
