#pragma once

#include "core/sim/tick_context.h"

namespace apsis {

/// Runs a button's or a door's motor toward `target` for one tick. It carries the walkers that ride it and pushes those
/// in its way, and it stalls on a walker or a prop that is pinned.
void drive_slider(const CompiledLevel& compiled, State& state, SliderIndex index, Vec2 target, TickContext& context);

/// Drives each door and runs each platform, as its wires say. A platform crushes a pinned walker.
void move_sliders(const CompiledLevel& compiled, State& state, TickContext& context);

/// The velocity of the slider or the prop that is stood on, against its frame. A button's few pixels of travel are left
/// out, so that a jump from one is as high as any other.
Vec2 own_velocity_of(const CompiledLevel& compiled, const DynamicState& dynamic, const Contact& support);

/// The same for what a grounded walker stands on, measured as the walker's own velocity is.
Vec2 ground_velocity(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker);

/// The same with a conveyor's, for what a walker stands on; zero in the air.
Vec2 velocity_under(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker);

}  // namespace apsis
