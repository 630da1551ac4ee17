#pragma once

#include "core/sim/world.h"

namespace apsis {

/// Sets the wires as if the switches had always been as they are, so that no delay is under way.
void start_wires(const World& world, Things& things);

/// Carries the switches' signals to their targets, for one tick. Returns whether any wire changed.
bool run_wires(const World& world, Things& things, bool signals_changed);

}  // namespace apsis
