#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Counts one tick of the jump's buffer and the coyote time, and makes whichever jump is asked for and allowed: a
/// stroke, or one from the ground, a ladder, a wall or the air, in that order. Returns whether it made one.
bool work_jump_button(const CompiledLevel& compiled, State& state, bool held, double move, const Water* water);

}  // namespace apsis
