#pragma once

#include "core/sim/tick_context.h"

namespace apsis {

/// Acts on the goals, checkpoints, hazards and pickups that the player touched on its way, in the order
/// that it met them. Then the player dies, if a hazard, the bounds or anything earlier in the tick has killed it.
void touch_landmarks(const CompiledLevel& compiled, State& state, const TickContext& context);

}  // namespace apsis
