#pragma once

#include "editor/convert/maps/building/level_ids.h"

/// What opens an imported level's doors.
namespace apsis {

/// Adds a wire for each reference between a button or a trigger and what it can work, and links pads that refer to each
/// other. The references of those that are `settled` are passed over.
void wire_references(std::vector<Entity>& entities, const std::set<std::string>& settled, LevelIds& ids);

/// The ids of the doors that no wire ends at.
Names loose_doors_in(const std::vector<Entity>& entities);

/// Wires each of those to the buttons or pickups that share a name or a value with it, or else to the level's one loose
/// button or key. `keys` are the ids of the pickups that are called keys.
void wire_by_values(std::vector<Entity>& entities, const std::set<std::string>& keys, LevelIds& ids);

/// Gives each door that is still loose a trigger that opens it as the player comes near. Returns how many.
std::size_t open_loose_doors(std::vector<Entity>& entities, LevelIds& ids);

/// An edit in Tiled may have removed what another thing names. A wire that has lost a side stays, so that it is listed
/// as a problem.
Level without_loose_references(Level level);

}  // namespace apsis
