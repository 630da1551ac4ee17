#pragma once

#include "core/sim/compiled_level.h"
#include "core/solver/route_inputs.h"

/// Where a mover sets the time of a jump, nothing before that can simply be cut from a route, and the search may have
/// passed the time by walking to and fro. These edits keep what follows at the same point of the movers' rounds.
namespace apsis {

/// Some routes that are worth trying for a stretch of like steering, the best first. A wait loses a mover's whole
/// round; a step back, and the step that makes up for it, become a wait; or the stretch changes places with the next,
/// which may join two waits.
std::vector<RouteInputs> retimings_of(const CompiledLevel& compiled, const RouteInputs& inputs, TickRange stretch);

}  // namespace apsis
