#pragma once

#include "core/level/motion/family.h"
#include "editor/document/history.h"

/// Who goes with whom in an edit. An instance counts here as the parent of those of its parts that have no other.
namespace apsis {

/// An entity's children. `family` is the level's.
std::vector<const Entity*> dependants_of(const Level& level, const Family& family, const Entity& entity);

/// The entities and all that descend from them, each once, and a descendant after its parent.
std::vector<const Entity*> with_dependants(const Level& level, const Family& family,
                                           std::vector<const Entity*> entities);

/// The same, with the entities' own movers.
std::vector<const Entity*> with_families(const Level& level, const Family& family, std::vector<const Entity*> entities);
Selection with_families(const Level& level, const Selection& selection);

/// The selection with its own movers, but without its children.
Selection with_own_movers(const Level& level, const Selection& selection);

/// The selection without what would go with the rest of it anyway.
Selection heads_of_families(const Level& level, const Selection& selection);

/// The highest of an entity's own movers, or itself if it has none. To give that a parent keeps the entity's own
/// motion.
const Entity& with_its_motion(const Family& family, const Entity& entity);

/// Gives the children of what is about to be removed to their nearest forebear that stays.
void hand_children_up(Level& level, const Selection& leaving);

/// With an empty id, it has no parent, and so no angle to keep.
void set_parent(Entity& entity, const std::string& parent);

}  // namespace apsis
