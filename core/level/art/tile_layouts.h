#pragma once

#include <span>

#include "core/level/art/tile_set.h"

namespace apsis {

/// A template: how the tiles of a set are commonly laid out in a sheet.
struct TileLayout {
    static constexpr int spare = -1;

    std::string_view id;
    std::string_view label;
    TileSetForm form;
    int columns;
    std::vector<int> joins;  ///< Row by row.

    Cell size() const { return {static_cast<int>(joins.size()) / columns, columns}; }
    /// Its tiles, with its top left at that column and row of a sheet.
    std::vector<JoiningTile> tiles_at(Vec2 corner) const;
};

std::span<const TileLayout> tile_layouts();

/// Gives the set the layout's form and tiles. With `as_variants`, a set of that form keeps its other tiles too.
void lay_template(TileSet& set, const TileLayout& layout, Vec2 corner, bool as_variants = false);

/// Which neighbour a point of a tile stands for, as its bit; 0 for the middle. The point is in shares of the tile.
int join_at(Vec2 point, TileSetForm form);
/// The part of a tile that stands for a neighbour, or with 0 for the tile itself, in shares of the tile.
Box part_of_tile(int bit, TileSetForm form);
/// With one join switched. In a blob, a corner brings its two sides, and goes with either.
int with_join_switched(int bits, int bit, TileSetForm form);

}  // namespace apsis
