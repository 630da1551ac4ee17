#pragma once

#include "editor/convert/maps/tiled/tileset.h"

/// A tileset's terrains, in one form whichever version of Tiled wrote them.
namespace apsis {

struct WangColor {
    std::string name;
    Node node;
};

/// The colour at each side and corner of a tile, clockwise from the top, as our joins go. They count from 1, and 0 is
/// none.
using WangId = std::array<int, 8>;

struct WangSet {
    std::string name;
    Node node;
    std::vector<WangColor> colors;
    std::map<int, WangId> tiles;  ///< By number.
    int marked = 0;               ///< The joins that its tiles tell of: the sides, the corners, or all.
};

std::vector<WangSet> wang_sets_of(const TiledTileset& tileset);

}  // namespace apsis
