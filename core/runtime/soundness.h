#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Whether a state that has come from outside can be stepped on the level: each list is as long as the one that it runs
/// beside, and each place is in its list. Its tunings need not have been worked out.
bool is_sound(const CompiledLevel& compiled, const State& state);

}  // namespace apsis
