#pragma once

#include "core/sim/compiled_level.h"

/// The world of a run in which nobody does anything, for previews. As in a `Forecast`, the wires stay as they start,
/// nothing stalls, and props and enemies only go with their parents.
namespace apsis {

/// That world at any tick, with no stepping. `start` is the run's first. Its enemies are dead, so they meet nothing.
DynamicState idle_world_at(const CompiledLevel& compiled, const DynamicState& start, int tick);

/// Takes its props and enemies through the frames' last move.
void ride_parents(const CompiledLevel& compiled, DynamicState& dynamic);

/// The frame itself, or for one that rides a prop or an enemy, the frame that places that.
FrameIndex steady_frame(const FrameTree& tree, FrameIndex frame);

}  // namespace apsis
