#pragma once

#include "core/sim/world.h"

namespace apsis {

/// Sinks or raises each button by its load, and sets its signal. Returns whether any signal changed.
bool work_switches(const World& world, State& state);

}  // namespace apsis
