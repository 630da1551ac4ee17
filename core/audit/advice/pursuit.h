#pragma once

#include <optional>
#include <span>

#include "core/audit/advice/crossing.h"
#include "core/audit/advice/plan.h"

namespace apsis::advising {

/// A remedy that gets the player past an obstacle.
struct Opening {
    Remedy remedy;
    Crossing crossing;

    double size() const { return crossing.amount * remedy.size_of_one; }
};

struct Pursuit {
    std::optional<Plan> plan;
    bool got_further = false;  ///< Whether getting past the obstacle brought the player nearer to anything.
};

/// Makes the change and searches the whole level. If the player gets further but is stopped again, it mends that too:
/// a tuning by more of itself, and anything else by another change to the level. `leads` are routes worth following.
Pursuit pursue(const Territory& territory, Opening opening, std::span<const Replay> leads, Budget& budget);

}  // namespace apsis::advising
