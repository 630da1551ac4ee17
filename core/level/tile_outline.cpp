#include "core/level/tile_outline.h"

#include <algorithm>
#include <utility>
#include "core/math/offset.h"
#include "core/math/polygon.h"

namespace apsis {
namespace {

/// Clockwise round a cell: along its top, its right, its bottom and its left.
constexpr std::array<Cell, 4> side_ways{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr std::array<Cell, 4> side_starts{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};

/// Follows the sides that have no neighbour. That takes time in step with the cells, which a polygon union does not.
PointLists trace_cells(const std::vector<Cell>& cells) {
    const auto place_of = [&](Cell cell) {
        const auto found = std::ranges::lower_bound(cells, cell);
        return found != cells.end() && *found == cell ? found - cells.begin() : -1;
    };
    const auto outward = [](int side) { return side_ways[(side + 3) % 4]; };
    PointLists rings;
    std::vector<bool> traced(4 * cells.size());
    for (std::ptrdiff_t first = 0; first < std::ssize(cells); ++first) {
        if (traced[4 * first] || place_of(cells[first] + outward(0)) >= 0) continue;
        Points& ring = rings.emplace_back();
        int side = 0;
        for (std::ptrdiff_t at = first; !traced[4 * at + side];) {
            traced[4 * at + side] = true;
            const Cell next = cells[at] + side_ways[side];
            const std::ptrdiff_t ahead = place_of(next);
            const std::ptrdiff_t beyond = ahead < 0 ? -1 : place_of(next + outward(side));
            if (ahead >= 0) at = beyond >= 0 ? beyond : ahead;
            if (ahead >= 0 && beyond < 0) continue;
            side = (side + (ahead < 0 ? 1 : 3)) % 4;
            ring.push_back((cells[at] + side_starts[side]).corner());
        }
    }
    return rings;
}

bool fills_its_cell(const TileFace& face) {
    return face.collision.empty() && face.size == Vec2{1, 1} && face.offset == Vec2{};
}

double cost_of(const TileFace& face) {
    if (!face.solid || fills_its_cell(face)) return 0;
    double points = face.collision.empty() ? 4 : 0;
    for (const Points& ring : face.collision) points += static_cast<double>(ring.size());
    const Vec2 size = scaled(face.collision_shares().size(), face.size);
    const double cells = std::ceil(std::max(std::abs(size.x), 1.0)) * std::ceil(std::max(std::abs(size.y), 1.0));
    const bool may_cross = cells > 1 || face.offset != Vec2{} || points > 1000 || rings_cross(face.collision);
    return points + 2 + (may_cross ? cells * points * points / 4 : 0);
}

}  // namespace

std::size_t merging_cost(const TileMap& map) {
    std::vector<double> of_faces(map.faces().size(), -1);
    double cost = 0;
    double in_cell = 0;
    Cell cell;
    // The union keeps all that crosses a row in one list, which it walks for each piece.
    double in_row = 0;
    double walks = 0;
    bool unites = false;
    for (const PlacedTile& tile : map.tiles()) {
        double& own = of_faces[tile.face];
        if (own < 0) own = cost_of(map.faces()[tile.face]);
        if (cell.row != tile.cell.row) in_row = 0;
        if (own > 0 || cell.column + 1 != tile.cell.column) walks += in_row++;
        unites = unites || own > 0;
        if (std::exchange(cell, tile.cell) != tile.cell) in_cell = 0;
        cost += 0.5 + own * (1 + in_cell / 8);
        in_cell += own;
    }
    return static_cast<std::size_t>(std::min(1e12, cost + (unites ? walks / 200 : 0)));
}

PointLists merge_solid_tiles(const TileMap& map) {
    std::vector<Cell> whole;
    PointLists parts;
    for (const PlacedTile& tile : map.tiles()) {
        const TileFace& face = map.faces()[tile.face];
        if (!face.solid) continue;
        const Box box = map.box_of(tile);
        if (fills_its_cell(face)) {
            if (whole.empty() || whole.back() != tile.cell) whole.push_back(tile.cell);
        } else if (face.collision.empty()) {
            parts.push_back(TurnedBox{{box.centre()}, box.size() / 2}.outline());
        }
        for (Points ring : face.collision) {
            for (Vec2& point : ring)
                point = box.centre() + scaled(tile.flips.apply(point - Vec2{0.5, 0.5}), box.size());
            parts.push_back(wound(std::move(ring), true));
        }
    }
    PointLists rings = trace_cells(whole);
    if (parts.empty()) return rings;
    std::ranges::move(parts, std::back_inserter(rings));
    return united(rings);
}

}  // namespace apsis
