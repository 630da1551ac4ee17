#pragma once

#include "core/sim/turn.h"

namespace apsis {

/// Puts the props in their places. One that the level puts in the ground is moved out.
void start_props(const World& world, Things& things);

/// One tick of the crates and balls: gravity, the player's push, the grapple and pads; then the rigid bodies; then the
/// walkers that ride them.
void move_props(const World& world, State& state, const Input& input, const Turn& turn);

}  // namespace apsis
