#pragma once

#include "core/level/art/animation.h"
#include "core/level/art/tile_rule.h"

namespace apsis {

/// Which neighbours a tile set tells apart.
enum class TileSetForm {
    blob,     ///< All eight, with a corner only between two sides: 47 tiles.
    edges,    ///< The four sides: 16 tiles.
    corners,  ///< The four cells round a corner of the grid, on which the tile is centred: 16 tiles.
};

/// How a tile may be drawn, to stand in for one that its set lacks.
enum class TileReuse { none, flip_across, flip, flip_and_turn };

/// One tile of a sheet, and the neighbours for which it is drawn.
struct JoiningTile {
    Vec2 at;        ///< Its column and row.
    int joins = 0;  ///< A bit for each neighbour that is of the terrain, clockwise from 1 for the one above.
    double weight = 1;
    std::string animation;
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
    TileReuse reuse = TileReuse::none;
    std::string color;
    Names joins_with;
    bool joins_plain = false;
    std::string animation;
    std::string rules_of;
    int order = 0;
    int seed = 0;
    Vec2 offset;
    double opacity = 1;
    bool brush = true;
    std::vector<JoiningTile> tiles;
    std::vector<TileRule> rules;  ///< The first is tried first, and drawn in front.
    Extras extras;

    bool operator==(const TileSet&) const = default;
    static Fields<TileSet> fields();
    static void visit_parts(auto& self, auto&& visit) {
        visit("tiles", self.tiles);
        visit("rules", self.rules);
    }

    /// Of the tile at that column and row, in the sheet's pixels.
    Rect region_of(Vec2 at) const;
    /// The rows and columns of a sheet of that size.
    Cell tiles_in(Vec2 sheet) const;
};

/// What is painted for the tile set of that name. One named `one_way`, `ladder`, `deadly`, `spikes` or `ice` is so.
TileFace tile_set_face(const std::string& name, const TileSet& set);

}  // namespace apsis
