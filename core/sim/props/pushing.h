#pragma once

#include "core/sim/compiled_level.h"

/// What the player's body does to props.
namespace apsis {

/// Speeds up a prop that the player has walked into, with limited force.
void push_prop(const CompiledLevel& compiled, State& state, PropIndex index);

/// Sends the props that a rising move would hit with its head up with the player, and takes them out of `around`. It
/// does nothing if they are too heavy, or have no room to rise.
void lift_props_overhead(const CompiledLevel& compiled, State& state, Vec2 move, Surroundings& around);

}  // namespace apsis
