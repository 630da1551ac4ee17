#pragma once

#include "core/sim/tick_context.h"

namespace apsis {

/// One tick of the player's own motion: jumping, walking or flying, and then turning to its new up.
void move_player(const CompiledLevel& compiled, State& state, const Input& input, TickContext& context);

}  // namespace apsis
