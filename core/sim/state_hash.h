#pragma once

#include "core/base/hash.h"
#include "core/sim/state.h"

namespace apsis {

/// Mixes enough of the state into a run's hash to tell runs apart. What goes in is in members/state_members.h.
void add_to_hash(Hash& hash, const State& state);

}  // namespace apsis
