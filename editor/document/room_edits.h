#pragma once

#include <functional>

#include "editor/document/history.h"

/// What a room takes along: the entities in it, and its part of each larger tile layer.
namespace apsis {

/// The selection, and all that is in its rooms.
Selection with_contents_of_rooms(const Level& level, const Selection& selection);
void visit_contents_of_rooms(const Level& level, const Selection& selection,
                             const std::function<void(const Entity& room, const Entity& inside)>& visit);

/// The rooms of a selection that take things along. Those that are parts do not.
std::vector<const Entity*> rooms_among(const Level& level, const Selection& selection);

struct RoomMove {
    const Entity* room;
    Vec2 by;
};

/// Each of a selection's rooms, by the same.
std::vector<RoomMove> room_moves(const Level& level, const Selection& selection, Vec2 by);

/// Each takes the tiles whose cells have their middles in the rooms, by whole cells, and puts them over what is there.
/// The layers among `whole` go as entities, and are left alone.
void move_tiles_of_rooms(Level& level, const std::vector<RoomMove>& moves, const Selection& whole);
void copy_tiles_of_rooms(Level& level, const std::vector<RoomMove>& moves, const Selection& whole);

/// The nearest move that keeps the tiles that a selection's rooms take along in step with all else.
Vec2 in_whole_cells(const Level& level, const Selection& selection, Vec2 by);

}  // namespace apsis
