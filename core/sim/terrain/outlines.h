#pragma once

#include "apsis/outline.h"
#include "core/level/level.h"

namespace apsis {

/// The fixed ground of a level that has no errors, merged so that it has no seams, and rounded to 0.01 px. What
/// crumbles or is carried is not fixed, and is left out.
Outlines collision_outlines(const Level& level);

/// The same for each frame that carries any ground, in order of id.
std::vector<CarriedOutlines> carried_collision_outlines(const Level& level);

}  // namespace apsis
