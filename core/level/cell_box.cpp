#include "core/level/cell_box.h"

#include <algorithm>

#include "core/base/limits.h"

namespace apsis {

CellBox CellBox::between(Cell a, Cell b) {
    return {{std::min(a.row, b.row), std::min(a.column, b.column)},
            {std::max(a.row, b.row), std::max(a.column, b.column)}};
}

CellBox CellBox::around(std::span<const Cell> cells) {
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
    return {{cells.front().row, left.column}, {cells.back().row, right.column}};
}

bool CellBox::contains(Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column && cell.column <= last.column;
}

bool CellBox::fits_a_layer() const {
    return 1.0 * size().row * size().column <= limits::tiles_in_layer;
}

CellBox CellBox::under(const Box& box) {
    return {cell_at(box.min), cell_at({std::ceil(box.max.x) - 1, std::ceil(box.max.y) - 1})};
}

CellBox CellBox::within(const CellBox& other) const {
    return {{std::max(first.row, other.first.row), std::max(first.column, other.first.column)},
            {std::min(last.row, other.last.row), std::min(last.column, other.last.column)}};
}

}  // namespace apsis
