#pragma once

#include <optional>

#include "core/audit/advice/obstacles.h"
#include "core/audit/advice/remedy.h"

namespace apsis::advising {

/// How much of a remedy it takes to get past an obstacle.
struct Crossing {
    int amount = 0;
    /// The least with which a search found the way unaided. It leaves a little leeway.
    int easy_amount = 0;
    /// From the spawn. It is only a lead, since the change may break the part before the obstacle.
    Replay route;
};

/// What is known of the amount beforehand.
struct Amounts {
    int made = 0;                ///< The territory's level has this much of the remedy already.
    std::optional<int> earlier;  ///< What it took before an edit.
};

/// Finds the least amount by small searches, which start just before the obstacle and end just past it. That is the
/// amount that is made already if the obstacle turns out to be none. If the budget runs out, it is the least so far.
std::optional<Crossing> least_crossing(const Territory& territory, const Obstacle& obstacle, const Remedy& remedy,
                                       const Amounts& known, Budget& budget);

}  // namespace apsis::advising
