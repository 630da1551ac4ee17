#pragma once

#include "core/sim/world.h"

namespace apsis {

/// Runs a slider's motor toward `target` for one tick. It carries the player if ridden and pushes it if in the way, and
/// it stalls where the player is pinned.
void drive_slider(const World& world, State& state, SliderIndex index, Vec2 target);

/// Drives each door open or shut, as its wires say.
void move_doors(const World& world, State& state);

}  // namespace apsis
