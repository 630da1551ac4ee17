#pragma once

#include "core/solver/solve.h"

/// For when the verdict is all that is wanted.
namespace apsis {

/// As `solve`, but it stops at the first route, which it neither tidies nor measures.
Solution first_route(const Level& level, SolveOptions options);
/// The same with all that is left of a budget, to which it is charged.
Solution first_route_within(const Level& level, std::vector<Replay> known, Budget& budget);

/// The replay in a file as a list of routes to try, which is empty if there is none.
std::vector<Replay> routes_in(const std::string& replay_path);

/// What an export warns with, or nothing if the level is solved or has no goal, which the checks warn of.
std::optional<std::string> warning_of_no_route(const Level& level, const Solution& solution);
/// The same after a short search, which tries the known routes first. The level must have no errors.
std::optional<std::string> warning_of_no_route(const Level& level, std::vector<Replay> known);

}  // namespace apsis
