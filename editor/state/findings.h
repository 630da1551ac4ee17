#pragma once

#include <map>
#include <memory>

#include "core/analysis/recording.h"
#include "core/check/problem.h"
#include "editor/state/world_review.h"

namespace apsis {

struct PinTiming;

/// When the latest pinned jump lands on its target.
struct PinFinding {
    std::shared_ptr<const PinTiming> timing;  ///< Null until there is something to show.
    bool is_stale = false;                    ///< The level or the pin has changed since.
};

/// Why a level's replay does not win, or what else a tuning has done to it, by the level's path.
using ReplayFailures = std::map<std::string, Problem>;

/// What has been worked out about the shown level, and its world.
struct Findings {
    Problems problems;  ///< The level's own, and then those of its files and of replays.
    Problems on_disk;   ///< Of files that have gone, or have been spoilt, since they were read.
    ReplayFailures own_replay;
    ReplayFailures other_replays;  ///< Of the world's levels that share its player file.
    SolverFinding goal;
    Auditing audit;
    SolverFinding place;  ///< About the one that the user has asked about.
    PinFinding pin;
    WorldReview world;

    /// The audit's route once it has the most forgiving, and until then the solver's answer; or null.
    const SolverAnswer* best_route() const {
        return audit.answer && audit.answer->is_rated() ? &audit.answer->forgiving : goal.answer.get();
    }
};

}  // namespace apsis
