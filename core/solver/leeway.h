#pragma once

#include "core/analysis/replay.h"
#include "core/sim/compiled_level.h"
#include "core/solver/solve.h"

namespace apsis {

/// For each jump of a route that wins, how many ticks early or late it can start and still get through. The run-up is
/// cut short or drawn out, and the flight is played as before. It gets through if it wins, or lands alive, with the
/// pickups that it needs, where it can walk to the route's own landing. If it is stopped, the later jumps are left out.
std::vector<Leeway> leeway_of(const CompiledLevel& compiled, const Replay& route,
                              const std::function<bool()>& should_stop = {});

}  // namespace apsis
