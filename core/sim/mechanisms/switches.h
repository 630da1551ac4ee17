#pragma once

#include "core/sim/turn.h"

namespace apsis {

/// Sinks or raises each button by its load, and sets each button's and trigger's signal. Returns whether any changed.
bool work_switches(const World& world, State& state, Turn& turn);

}  // namespace apsis
