#pragma once

#include <vector>

#include "apsis/box.h"
#include "core/level/level.h"

/// What a tile layer is in play, in world space.
namespace apsis {

/// Tiles that are alike in play. Outlines run clockwise on screen, and holes the other way.
struct TilePatch {
    PointLists rings;
    Surface surface;
    Vec2 one_way_up;  ///< Zero, unless it is a one-way tile. It is turned and flipped with the tile.
};

/// Its ground that is solid from every side, merged by surface.
std::vector<TilePatch> block_patches(const Entity& entity, const Tiles& tiles);
/// Its one-way ground, a tile at a time, so that each of a stack can be stood on.
std::vector<TilePatch> shelf_patches(const Entity& entity, const Tiles& tiles);

/// The outlines of the tiles that kill, and are no ground.
PointLists deadly_rings(const Entity& entity, const Tiles& tiles);

/// The box of each ladder tile.
std::vector<TurnedBox> ladder_boxes(const Entity& entity, const Tiles& tiles);

/// Whether its palette has a face that takes part in play even if the layer is not solid.
bool has_ladder_or_deadly_face(const Tiles& tiles);

}  // namespace apsis
