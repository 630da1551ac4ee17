#pragma once

#include <functional>
#include <set>
#include "editor/convert/maps/foreign_map.h"

/// What another tool's objects become.
namespace apsis {

/// The object as one of `import_kinds` but the first and "solid", or as "decor" or "sign". It has no id, layer or
/// properties yet.
Entity entity_for(const ForeignObject& object, std::string_view kind, const Player& player);

/// Solids that cover the rings, merged and untangled.
std::vector<Entity> solids_for(const PointLists& rings, bool unseen);

/// Adds a wire for each reference between a button or a trigger and what it can work, and links pads that refer to each
/// other.
/// The references of those that are `settled` are passed over.
void wire_references(std::vector<Entity>& entities, const std::set<std::string>& settled,
                     const std::function<std::string(const std::string&)>& unused_id);

/// Where a player can stand, at the left of the area or else nearest a point. Nothing if there is no such place.
std::optional<Vec2> free_ground(const Level& level, const Box& area, std::optional<Vec2> near);

/// To a hundredth of a pixel.
Vec2 to_hundredths(Vec2 point);

}  // namespace apsis
