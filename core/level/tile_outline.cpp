#include "core/level/tile_outline.h"

#include <algorithm>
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

}  // namespace

PointLists merge_solid_tiles(const TileMap& map) {
    std::vector<Cell> whole;
    PointLists parts;
    for (const PlacedTile& tile : map.tiles()) {
        const TileFace& face = map.faces()[tile.face];
        if (!face.solid) continue;
        const Box box = map.box_of(tile);
        if (face.collision.empty() && face.size == Vec2{1, 1} && face.offset == Vec2{}) {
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
