#pragma once

#include "core/solver/quest.h"
#include "core/solver/search/node.h"
#include "core/solver/visits.h"

namespace apsis {

/// Plays a route from a state as a chain of short moves, until it or the quest is over. Each node follows the one
/// before, and has no parent yet. Every move rebuilds the props' physics, so with props the run may part from the
/// route's.
std::vector<SearchNode> nodes_along(const CompiledLevel& compiled, const Quest& quest, const State& start,
                                    const Replay& route, Visits& visits);

}  // namespace apsis
