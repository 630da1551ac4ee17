#pragma once

#include "core/level/colors.h"
#include "core/level/entity.h"

namespace apsis {

/// Its own colour, or else its kind's.
Color color_of(const Entity& entity);
/// What its picture is multiplied by: its own colour, or else white.
Color tint_of(const Entity& entity);
Color tinted_by(Color color, Color tint);

}  // namespace apsis
