#pragma once

#include "core/sim/tick_context.h"

/// A tick has two halves. First each body moves by itself through a world that stands still, with a velocity that is
/// measured against one frame. Then the frames move, and each body is carried by one, and pushed by the others' ground.
namespace apsis {

/// The frame that carries the player: that of its ground, of its ladder, or else of its dominant source.
FrameIndex carrier_of_player(const CompiledLevel& compiled, const State& state);
/// The same for any walker that holds no ladder.
FrameIndex carrier_of(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker);

void shift_walker(Walker& walker, const Shift& shift);

/// Puts the frames in their places, and the props and the enemies in their frames. The level must have a frame.
void start_carrying(const CompiledLevel& compiled, DynamicState& dynamic);

/// The second half of a tick.
void move_frames(const CompiledLevel& compiled, State& state, TickContext& context);

}  // namespace apsis
