#pragma once

#include <span>

#include "core/level/tile.h"

namespace apsis {

/// The cells from one corner to the other, both among them.
struct CellBox {
    Cell first;
    Cell last;

    static CellBox between(Cell a, Cell b);
    static CellBox at(Cell first, Cell size) { return {first, first + size - Cell{1, 1}}; }
    /// The cells are in order, and there is at least one.
    static CellBox around(std::span<const Cell> cells);
    /// Those that a box, in cells, covers some of.
    static CellBox under(const Box& box);

    bool empty() const { return first.row > last.row || first.column > last.column; }
    Cell size() const { return last - first + Cell{1, 1}; }
    bool contains(Cell cell) const;
    /// Whether it has no more cells than a layer can hold.
    bool fits_a_layer() const;

    CellBox grown(int cells) const { return {first + Cell{-cells, -cells}, last + Cell{cells, cells}}; }
    CellBox within(const CellBox& other) const;
};

}  // namespace apsis
