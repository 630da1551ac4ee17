#include "core/level/tile_outline.h"

#include <algorithm>

#include "core/math/offset.h"
#include "core/math/polygon.h"

namespace apsis {
namespace {

/// Clockwise round a cell: along its top, its right, its bottom and its left.
constexpr std::array<Cell, 4> side_ways{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
constexpr std::array<Cell, 4> side_starts{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};

int side_after(int side) {
    return (side + 1) % 4;
}

int side_before(int side) {
    return (side + 3) % 4;
}

Cell outward_from(int side) {
    return side_ways[side_before(side)];
}

bool fills_its_cell(const TileFace& face) {
    return face.collision.empty() && face.size == Vec2{1, 1} && face.offset == Vec2{};
}

/// The points that one tile brings to the union. One that fills its cell is traced instead, and brings none.
double cost_of(const TileFace& face) {
    constexpr double most_points_tested = 1000;  // Past this, finding out whether they cross would itself be slow.
    const bool collides = face.solid || face.surface.deadly;
    if (!collides || fills_its_cell(face)) return 0;
    double points = face.collision.empty() ? 4 : 0;
    for (const Points& ring : face.collision) points += static_cast<double>(ring.size());
    const Vec2 size = scaled(face.collision_shares().size(), face.size);
    const double cells = std::ceil(std::max(std::abs(size.x), 1.0)) * std::ceil(std::max(std::abs(size.y), 1.0));
    const bool may_cross =
        cells > 1 || face.offset != Vec2{} || points > most_points_tested || rings_cross(face.collision);
    const double crossings = may_cross ? cells * points * points / 4 : 0;
    return points + 2 + crossings;
}

}  // namespace

// Follows the sides that have no neighbour. That takes time in step with the cells, which a polygon union does not.
PointLists trace_cells(const std::vector<Cell>& cells) {
    constexpr std::ptrdiff_t empty = -1;
    constexpr int top = 0;
    const auto place_of = [&](Cell cell) {
        const auto found = std::ranges::lower_bound(cells, cell);
        return found != cells.end() && *found == cell ? found - cells.begin() : empty;
    };
    PointLists rings;
    std::vector<std::array<bool, 4>> traced(cells.size());
    auto above = cells.begin();
    for (std::ptrdiff_t first = 0; first < std::ssize(cells); ++first) {
        const Cell over = cells[first] + outward_from(top);
        while (*above < over) ++above;
        if (traced[first][top] || *above == over) continue;
        Points& ring = rings.emplace_back();
        std::ptrdiff_t at = first;
        int side = top;
        while (!traced[at][side]) {
            traced[at][side] = true;
            const Cell next = cells[at] + side_ways[side];
            const std::ptrdiff_t ahead = place_of(next);
            const std::ptrdiff_t round_the_corner = ahead == empty ? empty : place_of(next + outward_from(side));
            if (ahead == empty) {
                side = side_after(side);  // An outer corner.
            } else if (round_the_corner != empty) {
                at = round_the_corner;  // An inner corner.
                side = side_before(side);
            } else {
                at = ahead;  // Straight on, which adds no point.
                continue;
            }
            ring.push_back((cells[at] + side_starts[side]).corner());
        }
    }
    return rings;
}

std::size_t cost_of_merging(std::span<const TileFace> faces, const PlacedTiles& tiles) {
    // Each is as a share of the time that one point takes.
    constexpr double cost_of_tracing = 0.5;
    constexpr double cost_of_stacked_pair = 1.0 / 8;  // Of two points, from tiles in one cell.
    constexpr double steps_to_a_point = 200;
    constexpr double most_cost = 1e12;  // Far past any limit, and it fits the result.

    std::vector<std::optional<double>> costs_of_faces(faces.size());
    double cost = 0;
    double points_in_cell = 0;
    // The union keeps all that crosses a row in one list, which it steps through for each piece.
    double pieces_in_row = 0;
    double steps = 0;
    bool needs_union = false;
    Cell last;
    for (const PlacedTile& tile : tiles) {
        std::optional<double>& known = costs_of_faces[tile.face];
        if (!known) known = cost_of(faces[tile.face]);
        const double points = *known;
        if (tile.cell.row != last.row) pieces_in_row = 0;
        if (tile.cell != last) points_in_cell = 0;
        const bool starts_a_piece = points > 0 || last.column + 1 != tile.cell.column;
        if (starts_a_piece) {
            steps += pieces_in_row;
            ++pieces_in_row;
        }
        if (points > 0) needs_union = true;
        cost += cost_of_tracing + points * (1 + points_in_cell * cost_of_stacked_pair);
        points_in_cell += points;
        last = tile.cell;
    }
    if (needs_union) cost += steps / steps_to_a_point;
    return static_cast<std::size_t>(std::min(most_cost, cost));
}

PointLists collision_rings(const PlacedTile& tile, const TileFace& face) {
    const Box box = box_in_cells(tile, face);
    if (face.collision.empty()) return {TurnedBox{{box.centre()}, box.size() / 2}.outline()};
    PointLists rings;
    for (Points ring : face.collision) {
        for (Vec2& point : ring) point = box.centre() + scaled(tile.flips.apply(point - Vec2{0.5, 0.5}), box.size());
        rings.push_back(wound(std::move(ring), true));
    }
    return rings;
}

PointLists merge_tiles(std::span<const TileFace> faces, std::span<const PlacedTile> tiles) {
    std::vector<Cell> whole;
    PointLists parts;
    for (const PlacedTile& tile : tiles) {
        const TileFace& face = faces[tile.face];
        if (!fills_its_cell(face)) {
            std::ranges::move(collision_rings(tile, face), std::back_inserter(parts));
        } else if (whole.empty() || whole.back() != tile.cell) {
            whole.push_back(tile.cell);
        }
    }
    PointLists rings = trace_cells(whole);
    if (parts.empty()) return rings;
    std::ranges::move(parts, std::back_inserter(rings));
    return united(rings);
}

}  // namespace apsis
