#pragma once

#include <optional>
#include <string>

#include "apsis/box.h"
#include "core/base/extras.h"
#include "core/level/rect.h"
#include "core/level/surface.h"

namespace apsis {

/// What one tile of a layer's palette looks like, and how it collides.
struct TileFace {
    std::string image;  ///< If empty, a region is of the layer's picture.
    std::optional<Rect> region;
    Vec2 size{1, 1};  ///< In cells. It grows from its cell's bottom left.
    Vec2 offset;      ///< In cells.
    std::string color;
    bool solid = true;
    PointLists collision;  ///< In shares of its size. With none, it collides as its whole box.
    bool one_way = false;
    bool ladder = false;  ///< It is then not solid, whatever `solid` says.
    Surface surface;
    std::string tile_set;  ///< Of the level's art, which then chooses its picture by its neighbours.
    std::string animation;
    Extras extras;

    bool operator==(const TileFace&) const = default;
    /// In a solid layer, a block is solid from every side, and a shelf only from above.
    bool is_block() const { return solid && !ladder && !one_way; }
    bool is_shelf() const { return solid && !ladder && one_way; }
    /// Its own box and any collision past that, in shares of its size.
    Box collision_shares() const;
};

struct Cell {
    int row = 0;
    int column = 0;

    auto operator<=>(const Cell&) const = default;
    Cell operator+(Cell other) const { return {row + other.row, column + other.column}; }
    Cell operator-(Cell other) const { return {row - other.row, column - other.column}; }
    Vec2 corner() const { return {1.0 * column, 1.0 * row}; }
};

/// The axes are swapped first.
struct Flips {
    bool x = false;
    bool y = false;
    bool swapped = false;

    bool operator==(const Flips&) const = default;
    /// Of a point about a tile's middle.
    Vec2 apply(Vec2 point) const {
        return scaled(swapped ? Vec2{point.y, point.x} : point, {x ? -1.0 : 1.0, y ? -1.0 : 1.0});
    }
    Flips turned_clockwise() const { return {!y, x, !swapped}; }
};

struct PlacedTile {
    Cell cell;
    int face = 0;  ///< Its place in the palette.
    Flips flips;

    bool operator==(const PlacedTile&) const = default;
};

/// In cells. `face` is the tile's own.
Box box_in_cells(const PlacedTile& tile, const TileFace& face);

/// The cell that holds a point, which is given in cells. It is held within the limit on coordinates.
Cell cell_at(Vec2 point);

}  // namespace apsis
