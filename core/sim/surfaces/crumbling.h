#pragma once

#include "core/sim/tick_context.h"

namespace apsis {

/// Cracks the ledge that the player stands on, takes away each whose time is up, and brings back those that have room.
void crumble_ledges(const CompiledLevel& compiled, State& state);

}  // namespace apsis
