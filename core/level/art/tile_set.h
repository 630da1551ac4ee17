#pragma once

#include "core/level/art/animation.h"

namespace apsis {

/// Which neighbours a tile set tells apart.
enum class TileSetForm {
    blob,     ///< All eight, with a corner only between two sides: 47 tiles.
    edges,    ///< The four sides: 16 tiles.
    corners,  ///< The four cells round a corner of the grid, on which the tile is centred: 16 tiles.
};

/// One tile of a sheet, and the neighbours for which it is drawn.
struct JoiningTile {
    Vec2 at;        ///< Its column and row.
    int joins = 0;  ///< A bit for each neighbour that is of the terrain, clockwise from 1 for the one above.
    double weight = 1;
    Extras extras;

    bool operator==(const JoiningTile&) const = default;
    static Fields<JoiningTile> fields();
};

/// The pictures of one terrain that is painted in a tile layer. Each cell's is chosen by its neighbours as it is drawn.
struct TileSet {
    std::string image;
    Vec2 tile{32, 32};
    int margin = 0;
    int spacing = 0;
    TileSetForm form = TileSetForm::blob;
    std::vector<JoiningTile> tiles;
    Extras extras;

    bool operator==(const TileSet&) const = default;
    static Fields<TileSet> fields();
    static void visit_parts(auto& self, auto&& visit) { visit("tiles", self.tiles); }
};

}  // namespace apsis
