#pragma once

#include <cstdint>

#include "core/sim/compiled_level.h"

namespace apsis {

/// Tells states apart as finely as a search needs: those with the same key may be taken as one. Keys are only to be
/// compared, within one run of the program. What goes into one is in members/state_members.h.
std::uint64_t likeness_key(const CompiledLevel& compiled, const State& state);

}  // namespace apsis
