#pragma once

#include "editor/convert/maps/building/level_ids.h"

/// How a level ends in which nothing is named as the exit. Each does nothing to one that has a goal.
namespace apsis {

/// Makes the level's one loose door its goal, if that is among `doors`. One at the start is the way in, and does not
/// count. Returns whether it did.
bool end_at_lone_door(std::vector<Entity>& entities, const std::set<std::string>& doors);

/// Adds a goal that needs every pickup, at the one that is furthest from the start. Returns whether it did.
bool end_with_pickups(Level& level, LevelIds& ids);

}  // namespace apsis
