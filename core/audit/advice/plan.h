#pragma once

#include <vector>

#include "core/audit/advice/advice.h"
#include "core/audit/advice/remedy.h"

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

/// `level` is the one that the plan starts from.
Advice advice_of(const Plan& plan, const Level& level);

}  // namespace apsis::advising
