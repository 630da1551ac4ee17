#pragma once

#include "core/sim/turn.h"

namespace apsis {

/// Runs a button's or a door's motor toward `target` for one tick. It carries the walkers that ride it and pushes those
/// in its way, and it stalls on a walker or a prop that is pinned.
void drive_slider(const World& world, State& state, SliderIndex index, Vec2 target, Turn& turn);

/// Drives each door and runs each platform, as its wires say. A platform crushes a pinned walker.
void move_sliders(const World& world, State& state, Turn& turn);

/// The velocity of what a walker stands on. A button's few pixels of travel are left out, so that a jump from one is as
/// high as any other.
Vec2 velocity_under(const World& world, const Things& things, const Walker& walker);

}  // namespace apsis
