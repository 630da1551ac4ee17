#include "core/math/swept_outline.h"

#include <cstdint>

#include "core/math/offset.h"
#include "core/math/polygon.h"

namespace apsis {
namespace {

/// Square cells over an area, each of which is in a region or not. Those at its rim are never changed.
class RegionGrid {
public:
    RegionGrid(const Box& area, double cell)
        : corner_(area.min),
          cell_(cell),
          columns_(static_cast<int>(area.size().x / cell) + 1),
          rows_(static_cast<int>(area.size().y / cell) + 1),
          is_in_(static_cast<std::size_t>(columns_ * rows_)) {}

    void add_path(const Points& path) {
        for (std::size_t i = 0; i < path.size(); ++i) {
            const Vec2 next = path[std::min(i + 1, path.size() - 1)];
            const int steps = static_cast<int>(distance(path[i], next) / cell_) + 1;
            for (int step = 0; step < steps; ++step) {
                const Vec2 place = (lerp(path[i], next, 1.0 * step / steps) - corner_) / cell_;
                is_in_[static_cast<int>(place.y) * columns_ + static_cast<int>(place.x)] = 1;
            }
        }
    }

    void grow(double by) { spread(1, by / cell_); }
    void shrink(double by) { spread(0, by / cell_); }

    /// A ring for each run of cells in a row. Each reaches into the next row, since rings that only abut may not unite.
    PointLists runs() const {
        constexpr double overlap = 0.1;  // Of a cell.
        PointLists rings;
        for (int row = 0; row < rows_; ++row) {
            int start = 0;
            for (int column = 1; column < columns_; ++column) {
                if (at(column, row) == at(column - 1, row)) continue;
                const double bottom = row + 1 + overlap;
                if (at(column, row) == 0)
                    rings.push_back(
                        {point(start, row), point(column, row), point(column, bottom), point(start, bottom)});
                start = column;
            }
        }
        return rings;
    }

private:
    std::uint8_t at(int column, int row) const { return is_in_[row * columns_ + column]; }
    Vec2 point(double column, double row) const { return corner_ + Vec2{column * cell_, row * cell_}; }

    /// Gives the value to every cell that is within `reach` cells of one that has it.
    void spread(std::uint8_t value, double reach) {
        std::vector<std::uint8_t> after = is_in_;
        const int whole_reach = static_cast<int>(reach);
        for (int row = 1; row + 1 < rows_; ++row) {
            for (int column = 1; column + 1 < columns_; ++column) {
                if (at(column, row) != value || !is_on_border(column, row)) continue;
                for (int y = std::max(row - whole_reach, 1); y <= std::min(row + whole_reach, rows_ - 2); ++y) {
                    const int half = static_cast<int>(std::sqrt(reach * reach - (y - row) * (y - row)));
                    const auto line = after.begin() + y * columns_;
                    std::fill(line + std::max(column - half, 1), line + std::min(column + half + 1, columns_ - 1),
                              value);
                }
            }
        }
        is_in_ = std::move(after);
    }

    bool is_on_border(int column, int row) const {
        const std::uint8_t own = at(column, row);
        return at(column - 1, row) != own || at(column + 1, row) != own || at(column, row - 1) != own ||
               at(column, row + 1) != own;
    }

    Vec2 corner_;
    double cell_;
    int columns_;
    int rows_;
    std::vector<std::uint8_t> is_in_;
};

/// Rubs the steps off a ring that follows the sides of cells.
Points without_stairs(const Points& stepped, double cell) {
    constexpr int passes = 12;
    constexpr double tolerance_in_cells = 0.05;
    Points ring;
    for (std::size_t i = 0; i < stepped.size(); ++i) {
        const Vec2 next = stepped[(i + 1) % stepped.size()];
        const double steps = std::round(distance(stepped[i], next) / cell);
        for (int step = 0; step < steps; ++step) ring.push_back(lerp(stepped[i], next, step / steps));
    }
    for (int pass = 0; pass < passes; ++pass) {
        const Points before = ring;
        const std::size_t count = ring.size();
        for (std::size_t i = 0; i < count; ++i)
            ring[i] = (before[(i + count - 1) % count] + before[i] * 2 + before[(i + 1) % count]) / 4;
    }
    return simplified(ring, tolerance_in_cells * cell);
}

}  // namespace

PointLists swept_outline(const PointLists& paths, double radius, double widest_gap) {
    constexpr double most_cells_across = 200;
    constexpr double rim_cells = 3;
    Box area;
    for (const Points& path : paths) area.add(Box::of(path));
    if (area.empty()) return {};
    area = area.grown(radius + widest_gap / 2);
    const double cell = std::max(std::max(area.size().x, area.size().y) / most_cells_across, radius / 4);

    RegionGrid grid(area.grown(rim_cells * cell), cell);
    for (const Points& path : paths) grid.add_path(path);
    grid.grow(radius + widest_gap / 2);
    grid.shrink(widest_gap / 2);
    PointLists rings;
    for (const Points& stepped : united(grid.runs())) rings.push_back(without_stairs(stepped, cell));
    std::erase_if(rings, [](const Points& ring) { return ring.size() < 3; });
    return rings;
}

}  // namespace apsis
