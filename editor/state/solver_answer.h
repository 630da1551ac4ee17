#pragma once

#include "core/analysis/trail.h"
#include "core/solver/solve.h"

namespace apsis {

/// The solver's budget after each edit: a few seconds of one core.
constexpr std::int64_t usual_solver_steps = 4'000'000;

struct SolverAnswer {
    /// The part of a route that one of its moments covers, such as the flight of a jump.
    struct Stretch {
        int rating = 0;
        Trail trail;
    };

    Solution solution;
    Trail route;
    std::vector<Stretch> stretches;  ///< The easiest first.
    bool has_errors = false;         ///< The level has, so there was no search.
    bool is_rough = false;           ///< Its route has yet to be tidied and measured.
    bool is_final = false;

    bool is_solved() const { return solution.verdict == Verdict::solved; }
};

struct SolverFinding {
    bool is_asked = false;
    std::shared_ptr<const SolverAnswer> answer;  ///< Null until the search has something to show.
};

}  // namespace apsis
