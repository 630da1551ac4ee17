#pragma once

#include <vector>

#include "core/analysis/replay.h"
#include "core/audit/advice/remedy.h"
#include "core/solver/budget.h"

namespace apsis::advising {

/// One remedy, made by some amount.
struct Dose {
    Remedy remedy;
    int amount = 0;
    Mend mend;
};

/// Changes that are made one after another, and a route that wins the level with them all.
struct Plan {
    std::vector<Dose> doses;
    Level level;
    Replay route;

    /// In px, as `Remedy::size_of_one`.
    double size() const;
};

/// Tidies the route, and then takes out all of the changes that it wins without.
void trim(Plan& plan, Budget& budget);

}  // namespace apsis::advising
