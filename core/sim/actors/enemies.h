#pragma once

#include "core/sim/tick_context.h"

namespace apsis {

void start_enemies(const CompiledLevel& compiled, DynamicState& dynamic);

/// Walks each enemy for one tick. One that touches the player kills it.
void move_enemies(const CompiledLevel& compiled, State& state, TickContext& context);

}  // namespace apsis
