#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Sets the wires as if the switches had always been as they are, so that no delay is under way.
void start_wires(const CompiledLevel& compiled, DynamicState& dynamic);

/// Carries the switches' signals to their targets, for one tick. Returns whether any wire changed.
bool run_wires(const CompiledLevel& compiled, DynamicState& dynamic, bool signals_changed);

}  // namespace apsis
