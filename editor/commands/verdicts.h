#pragma once

#include "editor/commands/verdict_text.h"
#include "editor/state/findings.h"

/// The solver's findings, in words.
namespace apsis {

/// What the Timeline calls a route of the solver's.
constexpr const char* solver_route_title = "The solver's route";

/// It gives the audit's worst finding, and is good only if the audit is done and has none.
VerdictText goal_verdict(const Findings& findings, const Level& level);
/// For the point that has been asked about.
VerdictText place_verdict(const Findings& findings);

/// The few jumps whose timing cannot be far off, the tightest first.
std::vector<Leeway> tightest_of(std::vector<Leeway> jumps);
std::string leeway_text(const Leeway& jump);

/// What a search with no route did not get to.
std::string_view missed_thing(const Solution& solution);

}  // namespace apsis
