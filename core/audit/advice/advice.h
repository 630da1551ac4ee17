#pragma once

#include <map>
#include <string>
#include <vector>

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
    /// How much of each remedy it takes, by the remedy's key. After an edit, those amounts are tried first.
    std::map<std::string, int> amounts;
};

/// Which changes may be advised.
enum class AdviceScope { all, tunings };

/// For a level that `failure` did not solve: the smallest first. `earlier` is the advice before an edit. If it
/// comes on a route through the level as it is, that is the one piece of advice, and its level is the same.
std::vector<Advice> advice_for(const Level& level, const Solution& failure, const std::vector<Advice>& earlier,
                               Budget& budget, AdviceScope scope = AdviceScope::all);

}  // namespace apsis
