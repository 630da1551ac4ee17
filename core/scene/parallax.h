#pragma once

#include "core/level/level.h"

namespace apsis {

/// How far from its position an entity is drawn, in a view with that centre. Parallax moves only art.
inline Vec2 parallax_shift(const Entity& entity, const Settings& settings, Vec2 view_centre) {
    if (!is_art(entity)) return {};
    return scaled(view_centre, Vec2{1, 1} - settings.parallax_of(entity));
}

}  // namespace apsis
