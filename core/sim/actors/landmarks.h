#pragma once

#include "core/sim/turn.h"

namespace apsis {

/// Acts on the goals, checkpoints, hazards and pickups that the player touched on its way, in the order
/// that it met them. Then the player dies, if a hazard, the bounds or anything earlier in the tick has killed it.
void touch_landmarks(const World& world, State& state, const Turn& turn);

}  // namespace apsis
