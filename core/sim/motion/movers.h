#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Puts the frames where the clocks, the sliders, the props and the enemies have them, as if they had been going.
void start_frames(const CompiledLevel& compiled, DynamicState& dynamic);

/// Runs the clocks for one tick, and puts the frames where they then are. It moves no body.
void advance_frames(const CompiledLevel& compiled, DynamicState& dynamic);

/// Brings the frames that ride props and enemies up to where those have been carried.
void follow_roamers(const CompiledLevel& compiled, DynamicState& dynamic);

}  // namespace apsis
