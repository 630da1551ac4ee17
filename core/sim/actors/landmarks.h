#pragma once

#include "core/sim/world.h"

namespace apsis {

/// Acts on the goals, checkpoints, hazards and pickups that the player touched on its way from `start`, in the order
/// that it met them, and on leaving the bounds.
void touch_landmarks(const World& world, State& state, Vec2 start);

}  // namespace apsis
