#pragma once

#include "core/sim/tick_context.h"

namespace apsis {

/// Sinks or raises each button by its load, and sets each button's and trigger's signal. Returns whether any changed.
bool work_switches(const CompiledLevel& compiled, State& state, TickContext& context);

}  // namespace apsis
