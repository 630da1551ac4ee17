#pragma once

#include <map>
#include <memory>

#include "core/analysis/recording.h"
#include "core/check/problem.h"
#include "core/solver/solve.h"

namespace apsis {

/// The solver's budget after each edit: a few seconds of one core.
constexpr std::int64_t usual_solver_steps = 4'000'000;

struct SolverAnswer {
    Solution solution;
    Trail route;
    bool has_errors = false;  ///< The level has, so there was no search.
    bool is_final = false;
};

struct SolverFinding {
    bool is_asked = false;
    std::shared_ptr<const SolverAnswer> answer;  ///< Null until the search has something to show.
};

struct PinTiming;

/// When the latest pinned jump lands on its target.
struct PinFinding {
    std::shared_ptr<const PinTiming> timing;  ///< Null until there is something to show.
    bool is_stale = false;                    ///< The level or the pin has changed since.
};

/// Why a replay does not win, by its level's path.
using ReplayFailures = std::map<std::string, Problem>;

/// What has been worked out about the shown level.
struct Findings {
    Problems problems;  ///< The level's own, and then those of its files and of replays.
    Problems on_disk;   ///< Of files that have gone, or have been spoilt, since they were read.
    ReplayFailures own_replay;
    ReplayFailures other_replays;  ///< Of the world's levels that share its player file.
    SolverFinding goal;
    SolverFinding place;  ///< About the one that the user has asked about.
    PinFinding pin;
};

}  // namespace apsis
