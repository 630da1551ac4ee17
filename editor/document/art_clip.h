#pragma once

#include <map>

#include "core/level/art/art.h"
#include "core/level/level.h"

/// The art that goes with copied entities: what they name of their level's own. What they name of a shared look goes by
/// its name alone, so that they take on the look of the level that they are pasted into.
namespace apsis {

/// Adds to a clip's art the items of `own` that the entity names, and those that these name in turn.
void gather_own_art(Art& clip, const Entity& entity, const Art& own);

/// What a clip's items are called in the level that it has been pasted into.
using ArtRenames = std::map<std::pair<Meaning, std::string>, std::string>;

/// Adds a clip's art, whose paths are absolute, to the level's own. An item gets another name if its own is that of a
/// different one; but `at_home` that is only a later version of it.
ArtRenames bring_art(Level& level, const Art& clip, bool at_home);

Entity with_art_renamed(Entity entity, const ArtRenames& renames);

}  // namespace apsis
