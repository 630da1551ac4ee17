#pragma once

#include "core/solver/moves/errand.h"
#include "core/solver/search/guide.h"

namespace apsis {

/// An errand that piles one or two of the props under a ledge which is near the player, is too high to jump to, and
/// leads toward the target. It has no steps if there is no such ledge. Each `rank` gives another, round and round.
Errand errand_with_steps(Guide& guide, const State& state, const TargetPlace& target,
                         const std::vector<PropIndex>& props, int rank);

}  // namespace apsis
