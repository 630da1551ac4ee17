#pragma once

#include "core/level/level.h"

namespace apsis {

/// The place in the level's layers of an entity's own. With none named, it is the first that has no parallax, or else
/// the first.
std::size_t layer_of(const Entity& entity, const Settings& settings);

/// How far from its position an entity is drawn, in a view with that centre. Parallax moves only art: decor and signs.
Vec2 parallax_shift(const Entity& entity, const Settings& settings, Vec2 view_centre);

}  // namespace apsis
