#pragma once

#include "apsis/shapes.h"
#include "core/level/level.h"

namespace apsis {

/// What the fields of a selected entity's type mean in the level: a ring for a radius, a line through its points, and
/// an arrow to what it refers to. `pixel` is the size in the world of one px of the interface.
void draw_type_guides(Shapes& shapes, const Entity& entity, const Level& level, double pixel);

}  // namespace apsis
