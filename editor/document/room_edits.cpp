#include "editor/document/room_edits.h"

#include "core/base/limits.h"
#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "core/level/reshape.h"
#include "core/math/box_tree.h"
#include "editor/document/families.h"

namespace apsis {
namespace {

/// The cells of a layer whose middles lie in a box.
struct CellsInRoom {
    Cell first;
    Cell past_last;

    CellsInRoom(const Entity& layer, const Box& box) {
        // In cells. A middle that lies on an edge belongs to one room only, whatever the rounding.
        constexpr Vec2 to_next_middle{0.5 - 1e-6, 0.5 - 1e-6};
        const Tiles& tiles = *layer.as<Tiles>();
        const Box cells = Box::between(in_cells(layer, tiles, box.min), in_cells(layer, tiles, box.max));
        first = cell_at(cells.min + to_next_middle);
        past_last = cell_at(cells.max + to_next_middle);
    }

    bool hold(Cell cell) const {
        return cell.row >= first.row && cell.row < past_last.row && cell.column >= first.column &&
               cell.column < past_last.column;
    }
};

/// Those whose cells line up with a room's sides, and stay where they are seen.
std::vector<const Entity*> layers_shared_by_rooms(const Level& level, const Selection& whole) {
    std::vector<const Entity*> layers = level.entities().of(kinds_of<Tiles>);
    std::erase_if(layers, [&](const Entity* layer) {
        const Vec2 cell = layer->as<Tiles>()->cell;
        return layer->is_part || whole.contains(layer->key()) || std::remainder(layer->angle, 90.0) != 0 ||
               cell.x <= 0 || cell.y <= 0 || !is_seen_where_placed(*layer, level.settings());
    });
    return layers;
}

/// Nothing if the layer stays as it is, as it does rather than pass a limit.
std::optional<TileMap> with_tiles_taken(const Entity& layer, const std::vector<RoomMove>& moves, bool leaves_a_copy) {
    // The step is that of the room's first cell, so that many small nudges add up to one.
    std::vector<std::pair<CellsInRoom, Cell>> steps;
    for (const RoomMove& move : moves) {
        const Box box = box_of(*move.room)->bounds();
        const CellsInRoom from(layer, box);
        const Cell to = CellsInRoom(layer, box.moved(move.by)).first;
        if (to != from.first) steps.emplace_back(from, Cell{to.row - from.first.row, to.column - from.first.column});
    }
    if (steps.empty()) return std::nullopt;

    const TileMap& map = layer.as<Tiles>()->map;
    std::vector<PlacedTile> tiles;
    std::vector<PlacedTile> taken;
    for (const PlacedTile& tile : map.tiles()) {
        const auto step = std::ranges::find_if(steps, [&](const auto& each) { return each.first.hold(tile.cell); });
        if (step != steps.end()) taken.push_back({tile.cell + step->second, tile.face, tile.flips});
        if (step == steps.end() || leaves_a_copy) tiles.push_back(tile);
    }
    std::ranges::stable_sort(taken, {}, &PlacedTile::cell);
    std::erase_if(tiles, [&](const PlacedTile& tile) {
        return std::ranges::binary_search(taken, tile.cell, {}, &PlacedTile::cell);
    });
    const auto is_too_far = [](const PlacedTile& tile) { return cell_at(tile.cell.corner()) != tile.cell; };
    if (taken.empty() || tiles.size() + taken.size() > limits::tiles_in_layer || std::ranges::any_of(taken, is_too_far))
        return std::nullopt;
    std::vector<PlacedTile> all;
    std::ranges::merge(tiles, taken, std::back_inserter(all), {}, &PlacedTile::cell, &PlacedTile::cell);
    return TileMap(map.faces(), std::move(all));
}

void take_tiles_of_rooms(Level& level, const std::vector<RoomMove>& moves, const Selection& whole, bool leaves_a_copy) {
    if (moves.empty()) return;
    const Level before = level;
    EntityList::Hint hint;
    for (const Entity* layer : layers_shared_by_rooms(before, whole)) {
        if (const std::optional<TileMap> map = with_tiles_taken(*layer, moves, leaves_a_copy))
            level.change(layer->key(), hint, [&](Entity& entity) { entity.as<Tiles>()->map = *map; });
    }
}

bool has_tiles_in(const Entity& room, const Entity& layer) {
    const CellsInRoom cells(layer, box_of(room)->bounds());
    return std::ranges::any_of(layer.as<Tiles>()->map.tiles(),
                               [&](const PlacedTile& tile) { return cells.hold(tile.cell); });
}

}  // namespace

Selection with_contents_of_rooms(const Level& level, const Selection& selection) {
    Selection all = selection;
    visit_contents_of_rooms(level, selection, [&](const Entity&, const Entity& inside) { all.insert(inside.key()); });
    return all;
}

// A thing is in a room if its middle is, unless it is too large for the room, as a floor that runs through several is.
void visit_contents_of_rooms(const Level& level, const Selection& selection,
                             const std::function<void(const Entity& room, const Entity& inside)>& visit) {
    const std::vector<const Entity*> rooms = rooms_among(level, selection);
    if (rooms.empty()) return;
    std::vector<Box> boxes;
    boxes.reserve(rooms.size());
    for (const Entity* room : rooms) boxes.push_back(box_of(*room)->bounds());
    const BoxTree index(boxes);
    constexpr double overhang = 64;  // px that something may stick out on each side, as a wall does.
    for (const Entity* entity : level.entities().of(kinds_with(&KindInfo::has_place) & ~kinds_of<Room>)) {
        if (entity->is_part) continue;
        // Art with parallax is not seen where it lies, so it is in no room.
        if (is_art(*entity) && level.settings().parallax_of(*entity) != Vec2{1, 1}) continue;
        const Box bounds = bounds_of(*entity, level.settings());
        index.query(Box::around(bounds.centre(), 0), [&](int i) {
            const bool fits = Box{{}, boxes[i].grown(overhang).size()}.contains(bounds.size());
            if (fits && box_of(*rooms[i])->contains(bounds.centre())) visit(*rooms[i], *entity);
        });
    }
}

std::vector<const Entity*> rooms_among(const Level& level, const Selection& selection) {
    std::vector<const Entity*> rooms = level.entities().of(kinds_of<Room>);
    std::erase_if(rooms, [&](const Entity* room) { return room->is_part || !selection.contains(room->key()); });
    return rooms;
}

std::vector<RoomMove> room_moves(const Level& level, const Selection& selection, Vec2 by) {
    std::vector<RoomMove> moves;
    for (const Entity* room : rooms_among(level, selection)) moves.push_back({room, by});
    return moves;
}

void move_tiles_of_rooms(Level& level, const std::vector<RoomMove>& moves, const Selection& whole) {
    take_tiles_of_rooms(level, moves, whole, false);
}

void copy_tiles_of_rooms(Level& level, const std::vector<RoomMove>& moves, const Selection& whole) {
    take_tiles_of_rooms(level, moves, whole, true);
}

Vec2 in_whole_cells(const Level& level, const Selection& selection, Vec2 by) {
    if (!level.entities().first_of(kinds_of<Tiles>)) return by;
    const std::vector<const Entity*> rooms = rooms_among(level, selection);
    if (rooms.empty()) return by;
    const Selection whole = with_families(level, with_contents_of_rooms(level, selection));
    for (const Entity* layer : layers_shared_by_rooms(level, whole)) {
        if (std::ranges::none_of(rooms, [&](const Entity* room) { return has_tiles_in(*room, *layer); })) continue;
        const Tiles& tiles = *layer->as<Tiles>();
        const Cell cells = cell_at(in_cells(*layer, tiles, layer->position + by) + Vec2{0.5, 0.5});
        return tidy(rotated(scaled(cells.corner(), tiles.cell), layer->pose().turn));
    }
    return by;
}

}  // namespace apsis
