#pragma once

#include "core/level/level.h"

namespace apsis {

/// What takes an entity along when it is edited: its parent, or else a part's instance. If the parent is a part that
/// the level does not hold, its instance stands for it. Null if there is none.
const Entity* holder_of(const Level& level, const Entity& entity);

/// Its holder, that one's, and so on. In a ring, each comes once and the entity itself does not.
std::vector<const Entity*> forebears_of(const Level& level, const Entity& entity);

/// The rings of holders that any of the entities is in, or leads up to.
std::vector<std::vector<const Entity*>> rings_above(const Level& level, std::span<const Entity* const> entities);

}  // namespace apsis
