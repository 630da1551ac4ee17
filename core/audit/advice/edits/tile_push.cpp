#include "core/audit/advice/edits/tile_push.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/audit/advice/edits/moving.h"
#include "core/level/geometry.h"

namespace apsis::advising {
namespace {

bool is_ground(const TileMap& map, Cell cell) {
    return std::ranges::any_of(map.at(cell), [&](const PlacedTile& tile) {
        const TileFace& face = map.faces()[tile.face];
        return face.is_block() || face.is_shelf();
    });
}

/// The step to the next cell that is most nearly that way.
Cell step_toward(const Entity& layer, Vec2 way) {
    const Vec2 own = unrotated(way, layer.pose().turn);
    if (std::abs(own.x) > std::abs(own.y)) return {0, own.x > 0 ? 1 : -1};
    return {own.y > 0 ? 1 : -1, 0};
}

Cell times(Cell step, int count) {
    return {step.row * count, step.column * count};
}

/// The outermost cell of the face. The point is in the ground if the push is outward, and otherwise may be before it.
std::optional<Cell> first_of_face(const TileMap& map, Cell cell, Cell step, bool is_outward) {
    constexpr int most_cells_off = 16;
    for (int i = 0; i < most_cells_off; ++i) {
        const bool is_outermost = !is_outward || !is_ground(map, cell + step);
        if (is_ground(map, cell) && is_outermost) return cell;
        cell = cell + step;
    }
    return std::nullopt;
}

/// The cells in line with the first that are as bare as it is on their outer side. A wall that seals a passage has none
/// that is bare, and its face is then the row through it.
std::vector<Cell> face_through(const TileMap& map, Cell first, Cell outward) {
    constexpr int most_cells_each_way = 64;
    const bool is_covered = is_ground(map, first + outward);
    std::vector<Cell> face{first};
    for (const int sense : {-1, 1}) {
        for (int count = 1; count <= most_cells_each_way; ++count) {
            const Cell cell = first + times({outward.column, outward.row}, sense * count);
            if (!is_ground(map, cell) || is_ground(map, cell + outward) != is_covered) break;
            face.push_back(cell);
        }
    }
    return face;
}

TileMap with_face_moved(const TileMap& map, const std::vector<Cell>& face, Cell step, int count, bool is_outward) {
    std::vector<Cell> cells;
    std::vector<PlacedTile> tiles;
    for (const Cell source : face) {
        for (int i = is_outward ? 1 : 0; i <= count; ++i) {
            const Cell cell = source + times(step, i);
            if (is_outward && is_ground(map, cell)) break;
            cells.push_back(cell);
            if (!is_outward && i < count) continue;
            for (const PlacedTile& tile : map.at(source)) tiles.push_back({cell, tile.face, tile.flips});
        }
    }
    std::sort(cells.begin(), cells.end());
    std::ranges::stable_sort(tiles, {}, &PlacedTile::cell);
    return map.replaced(cells, tiles);
}

}  // namespace

bool has_ground_tile_at(const Entity& layer, Vec2 point) {
    const Tiles& tiles = *layer.as<Tiles>();
    return is_ground(tiles.map, cell_at(in_cells(layer, tiles, point)));
}

std::optional<PushedGround> pushed_tiles(const CompiledLevel& compiled, const Entity& layer, const Push& push) {
    constexpr double most_cells = 256;
    const Tiles& tiles = *layer.as<Tiles>();
    const Cell step = step_toward(layer, push.way);
    const Cell outward = step_toward(layer, push.facing);
    const bool is_outward = push.is_outward();
    const std::optional<Cell> first =
        first_of_face(tiles.map, cell_at(in_cells(layer, tiles, push.near)), step, is_outward);
    if (!first) return std::nullopt;
    const std::vector<Cell> face = face_through(tiles.map, *first, outward);
    const Vec2 shift = rotated(scaled(step.corner(), tiles.cell), layer.pose().turn);

    const auto bears = [&](Vec2 point) {
        const Cell under = cell_at(in_cells(layer, tiles, point + normalized(shift) * (foothold_tolerance / 2)));
        return !is_outward && std::ranges::count(face, under) > 0;
    };
    const std::vector<Rider> riders = riders_of(compiled, layer, bears);
    const auto by = [level = compiled.level, layer, face, step, is_outward, riders, shift](int count) {
        Level changed = level;
        move_riders(changed, riders, [&](Vec2) { return shift * count; });
        Entity entity = layer;
        TileMap& map = entity.as<Tiles>()->map;
        map = with_face_moved(map, face, step, count, is_outward);
        changed.put(std::move(entity));
        return changed;
    };

    const Vec2 on_face = first->corner() + Vec2{0.5, 0.5} + outward.corner() / 2;
    const double cells = dot(in_cells(layer, tiles, push.limit) - on_face, step.corner());
    const int most = static_cast<int>(std::ceil(std::clamp(cells, 0.0, most_cells)));
    const Cell named = std::ranges::min(face);
    return PushedGround{by, shift, most, fmt::format("{}.{}", named.column, named.row)};
}

}  // namespace apsis::advising
