#pragma once

#include "core/sim/terrain/surroundings.h"
#include "core/sim/walker/walker.h"

namespace apsis {

/// Moves a grounded walker along the ground at its speed, and sets its velocity. Past an edge it
/// has no support. Returns what stopped it, if anything did.
std::optional<Contact> walk(Walker& walker, double seconds, const Gait& gait, const Surroundings& around);

/// The same on ground that carries it at `conveyor` px/s toward its right hand. Its speed stays its own.
std::optional<Contact> walk_on_conveyor(Walker& walker, double conveyor, double seconds, const Gait& gait,
                                        const Surroundings& around);

/// Finds a grounded walker's support again after it has turned or the ground has moved, by up to `moved` px.
void keep_footing(Walker& walker, double moved, const Gait& gait, const Surroundings& around);

}  // namespace apsis
