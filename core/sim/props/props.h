#pragma once

#include "core/sim/tick_context.h"

namespace apsis {

/// Puts the props in their places. One that the level puts in the ground is moved out.
void start_props(const CompiledLevel& compiled, DynamicState& dynamic);

/// One tick of the crates and balls: gravity, the player's push, the grapple and pads; then the rigid bodies; then the
/// walkers that ride them.
void move_props(const CompiledLevel& compiled, State& state, const Input& input, const TickContext& context);

}  // namespace apsis
