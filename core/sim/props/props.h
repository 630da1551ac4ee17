#pragma once

#include "core/sim/tick_context.h"

namespace apsis {

/// Puts the props in their places. One that the level puts in the ground is moved out.
void start_props(const CompiledLevel& compiled, DynamicState& dynamic);

/// One tick of the crates and balls: gravity, the player's push, the grapple and pads; then the rigid bodies; then the
/// walkers that ride them.
void move_props(const CompiledLevel& compiled, State& state, const Input& input, const TickContext& context);

/// Starts one afresh, where its parent now puts it.
void restart_prop(const CompiledLevel& compiled, DynamicState& dynamic, PropIndex index);

/// Puts one at a place, or at the nearest with room. Its velocity in the world is kept.
void place_prop(const CompiledLevel& compiled, DynamicState& dynamic, PropIndex index, Vec2 position);

}  // namespace apsis
