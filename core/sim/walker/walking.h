#pragma once

#include "core/sim/terrain/surroundings.h"
#include "core/sim/walker/walker.h"

namespace apsis {

/// Moves a grounded walker along the ground at its speed, and sets its velocity. A wall stops it, and past an edge it
/// has no support.
void walk(Walker& walker, double seconds, const Gait& gait, const Surroundings& around);

/// Finds a grounded walker's support again after it has turned or the ground has moved, by up to `moved` px.
void keep_footing(Walker& walker, double moved, const Gait& gait, const Surroundings& around);

}  // namespace apsis
