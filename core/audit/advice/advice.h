#pragma once

#include "core/solver/budget.h"
#include "core/solver/solve.h"

namespace apsis {

/// A small change that gives a level a route.
struct Advice {
    std::string message;  ///< As "Lower the ledge "cliff" by 31 px."
    Level level;          ///< With the change.
    Names changed;        ///< The ids of the entities that differ. It is empty for a change of the tuning.
    Vec2 position;        ///< Where to look.
    Replay replay;        ///< A recording that wins the changed level.
};

/// For a level that `failure` did not solve: the smallest first. `earlier` is the advice before an edit.
std::vector<Advice> advice_for(const Level& level, const Solution& failure, const std::vector<Advice>& earlier,
                               Budget& budget);

}  // namespace apsis
