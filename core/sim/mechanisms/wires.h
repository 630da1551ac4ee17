#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// What a switch gives its wires: its own signal, unless the game holds it to another.
bool signal_of(const CompiledLevel& compiled, const DynamicState& dynamic, int switch_index);

/// Sets the wires as if the switches had always been as they are, so that no delay is under way.
void start_wires(const CompiledLevel& compiled, DynamicState& dynamic);

/// Carries the switches' signals to their targets, for one tick. Returns whether any wire changed.
bool run_wires(const CompiledLevel& compiled, DynamicState& dynamic, bool signals_changed);

/// Call when the game's orders, or the wires' states, have been changed between two ticks.
void rewire(const CompiledLevel& compiled, DynamicState& dynamic);

}  // namespace apsis
