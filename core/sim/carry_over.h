#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// A moment of a run on one level, as a moment on an edited version of it. The player and all that the edit has left
/// alone go on from where they are; what it has changed or added starts afresh.
State carried_over(const CompiledLevel& from, const State& state, const CompiledLevel& to);

}  // namespace apsis
