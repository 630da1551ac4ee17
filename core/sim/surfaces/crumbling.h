#pragma once

#include "core/sim/tick_context.h"

namespace apsis {

/// Cracks the ledge that the player stands on, takes away each whose time is up, and brings back those that have room.
void crumble_ledges(const CompiledLevel& compiled, State& state);

/// Whether the point is inside a solid that crumbles, and is there now.
bool is_in_a_ledge(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 point);

}  // namespace apsis
