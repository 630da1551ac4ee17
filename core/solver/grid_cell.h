#pragma once

#include <cmath>
#include <compare>
#include <cstdint>

#include "apsis/vec2.h"

namespace apsis {

/// A square of a grid that has no edges, and has a corner at the origin.
struct GridCell {
    int column = 0;
    int row = 0;

    auto operator<=>(const GridCell&) const = default;

    /// The cell that holds a point, in a grid whose cells are `size` px wide.
    static GridCell at(Vec2 point, double size) {
        return {static_cast<int>(std::floor(point.x / size)), static_cast<int>(std::floor(point.y / size))};
    }

    Vec2 centre(double size) const { return Vec2{column + 0.5, row + 0.5} * size; }

    /// A number of its own, for a hash table.
    std::uint64_t key() const {
        const std::uint64_t high = static_cast<std::uint32_t>(column);
        const std::uint64_t low = static_cast<std::uint32_t>(row);
        return high << 32U | low;
    }
};

}  // namespace apsis
