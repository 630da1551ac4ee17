#pragma once

#include "core/sim/compiled_level.h"

/// What the parts of the solver ask about things that move.
namespace apsis {

/// Null if the frame carries no ground.
const CarriedGround* ground_carried_by(const CompiledLevel& compiled, FrameIndex frame);

/// A key for the square that holds a point, in a grid that the frame carries. In the world, it is the GridCell's own.
std::uint64_t carried_cell_key(const Frames& frames, FrameIndex frame, Vec2 point, double size);
/// The same for the player, in the frame that carries it.
std::uint64_t player_cell_key(const CompiledLevel& compiled, const State& state, double size);

}  // namespace apsis
