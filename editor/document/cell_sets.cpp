#include "editor/document/cell_sets.h"

#include <algorithm>
#include <map>

#include "core/base/limits.h"

namespace apsis {
namespace {

bool holds_the_same(std::span<const PlacedTile> a, std::span<const PlacedTile> b) {
    return std::ranges::equal(a, b, {}, &PlacedTile::face, &PlacedTile::face);
}

/// Floods an area a run of one row at a time, so that it need remember only the runs.
class CellFlood {
public:
    CellFlood(const TileMap& map, Cell start, const CellBox& area)
        : map_(map), area_(area), wanted_(map.at(start)), seeds_{start} {}

    CellSet run() {
        while (!seeds_.empty() && count_ <= limits::tiles_in_layer) {
            const Cell seed = seeds_.back();
            seeds_.pop_back();
            if (!is_flooded(seed)) flood_run_at(seed);
        }
        CellSet cells;
        if (count_ > limits::tiles_in_layer) return cells;
        cells.reserve(count_);
        for (const auto& [last, first] : runs_) {
            for (int column = first; column <= last.column; ++column) cells.push_back({last.row, column});
        }
        return cells;
    }

private:
    bool is_open(Cell cell) const { return area_.contains(cell) && holds_the_same(map_.at(cell), wanted_); }

    bool is_flooded(Cell cell) const {
        const auto run = runs_.lower_bound(cell);
        return run != runs_.end() && run->first.row == cell.row && run->second <= cell.column;
    }

    void flood_run_at(Cell seed) {
        int first = seed.column;
        int last = seed.column;
        while (is_open({seed.row, first - 1})) --first;
        while (is_open({seed.row, last + 1})) ++last;
        runs_[{seed.row, last}] = first;
        count_ += last - first + 1;
        for (const int row : {seed.row - 1, seed.row + 1}) seed_row(row, first, last);
    }

    void seed_row(int row, int first, int last) {
        bool follows_an_open_cell = false;
        for (int column = first; column <= last; ++column) {
            const bool is_new = !is_flooded({row, column}) && is_open({row, column});
            if (is_new && !follows_an_open_cell) seeds_.push_back({row, column});
            follows_an_open_cell = is_new;
        }
    }

    const TileMap& map_;
    CellBox area_;
    std::span<const PlacedTile> wanted_;
    std::vector<Cell> seeds_;
    std::map<Cell, int> runs_;  ///< The first column of each, by its last cell.
    std::size_t count_ = 0;
};

}  // namespace

CellSet as_cell_set(std::vector<Cell> cells) {
    if (!std::ranges::is_sorted(cells)) std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

bool has_cell(const CellSet& cells, Cell cell) {
    return std::ranges::binary_search(cells, cell);
}

bool is_within_limit(Cell cell) {
    return std::abs(cell.row) <= limits::coordinate && std::abs(cell.column) <= limits::coordinate;
}

CellSet cells_in(const CellBox& box) {
    CellSet cells;
    if (!box.fits_a_layer()) return cells;
    for (int row = box.first.row; row <= box.last.row; ++row) {
        for (int column = box.first.column; column <= box.last.column; ++column) cells.push_back({row, column});
    }
    return cells;
}

CellSet cells_of(const TileMap& map) {
    CellSet cells;
    cells.reserve(map.tiles().size());
    for (const PlacedTile& tile : map.tiles()) {
        if (cells.empty() || cells.back() != tile.cell) cells.push_back(tile.cell);
    }
    return cells;
}

std::vector<Cell> cells_along(Cell from, Cell to) {
    const int steps = std::max(std::abs(to.row - from.row), std::abs(to.column - from.column));
    if (static_cast<std::size_t>(steps) >= limits::tiles_in_layer) return {};
    std::vector<Cell> cells{from};
    for (int i = 1; i <= steps; ++i)
        cells.push_back(cell_at(lerp(from.corner(), to.corner(), 1.0 * i / steps) + Vec2{0.5, 0.5}));
    return cells;
}

Cell straight_from(Cell from, Cell to) {
    constexpr double slope_between_ways = 0.4142;  // That of 22.5°, which is half way from an axis to a diagonal.
    const Cell way = to - from;
    const int down = std::abs(way.row);
    const int across = std::abs(way.column);
    if (down <= across * slope_between_ways) return {from.row, to.column};
    if (across <= down * slope_between_ways) return {to.row, from.column};
    const int steps = (down + across) / 2;
    return from + Cell{way.row < 0 ? -steps : steps, way.column < 0 ? -steps : steps};
}

CellSet cells_joined_to(const TileMap& map, Cell start, const CellBox& area) {
    return CellFlood(map, start, area).run();
}

CellSet cells_like(const TileMap& map, Cell cell) {
    const std::span<const PlacedTile> wanted = map.at(cell);
    CellSet cells = cells_of(map);
    std::erase_if(cells, [&](Cell other) { return !holds_the_same(map.at(other), wanted); });
    return cells;
}

}  // namespace apsis
