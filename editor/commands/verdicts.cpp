#include "editor/commands/verdicts.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/sim/tick.h"
#include "editor/commands/audit_words.h"

namespace apsis {
namespace {

using Mood = VerdictText::Mood;

/// What to say while there is no verdict, or else nothing.
std::optional<VerdictText> lack_of_verdict(const SolverFinding& finding) {
    const SolverAnswer* answer = finding.answer.get();
    if (!finding.is_asked)
        return VerdictText{Mood::waiting, "Solver off", "Click to have the level solved after each edit."};
    if (answer && answer->has_errors)
        return VerdictText{Mood::waiting, "Cannot be solved yet", "Mend the level's errors first."};
    if (!answer || (answer->solution.verdict == Verdict::unknown && !answer->is_final))
        return VerdictText{Mood::waiting, "Searching…", "Looking for a way through."};
    return std::nullopt;
}

VerdictText no_route_text(const Solution& solution, std::string headline, std::string_view missed) {
    return {Mood::unsure, std::move(headline),
            fmt::format("The player came within {} px of {}. That proves nothing: a longer search, or a person, "
                        "may find a way.",
                        number_text(solution.distance, 0), missed)};
}

VerdictText route_text(const SolverAnswer& answer, std::string_view opening) {
    const Solution& solution = answer.solution;
    const std::string headline = fmt::format("{} in {:.1f} s", opening, solution.replay.ticks() * tick_seconds);
    if (answer.is_rough) return {Mood::good, headline, "The route is being tidied and measured."};
    const std::vector<Leeway> tight = tightest_of(solution.jumps);
    return {Mood::good, headline,
            fmt::format("This route has {}{}. It need not be the quickest or the easiest.",
                        counted(solution.jumps.size(), "jump"),
                        tight.empty() ? "" : "; the tightest works from " + leeway_text(tight.front()))};
}

/// For a level that has a route.
VerdictText audited_text(VerdictText route, const Auditing& auditing) {
    if (!auditing.is_asked) return {Mood::unaudited, route.headline, route.detail + " The audit is off."};
    const AuditAnswer* answer = auditing.answer.get();
    if (answer && answer->is_rated()) route.detail = difficulty_text(answer->audit->difficulty);
    const std::optional<VerdictText> worst = answer ? worst_of(FindingCounts::of(*answer->audit)) : std::nullopt;
    const std::string more = auditing.is_done() ? "" : "…";
    if (worst) {
        return {worst->mood, "Beatable, but " + worst->headline + more,
                fmt::format("{}. The audit has found {}. {}", route.headline, worst->detail, route.detail)};
    }
    if (!auditing.is_done()) return {Mood::unaudited, route.headline + more, route.detail + " It is being audited."};
    return {Mood::good, route.headline, "The audit found no trap, no skip and nothing out of reach. " + route.detail};
}

}  // namespace

VerdictText goal_verdict(const Findings& findings, const Level& level) {
    const SolverAnswer* best = findings.best_route();
    if (best && best->is_solved()) return audited_text(route_text(*best, "Beatable"), findings.audit);
    if (const std::optional<VerdictText> lack = lack_of_verdict(findings.goal)) return *lack;
    const Solution& solution = findings.goal.answer->solution;
    if (solution.verdict == Verdict::unknown) return no_route_text(solution, "No route found", missed_thing(solution));
    if (!level.entities().first_of(kinds_of<Goal>))
        return {Mood::waiting, "No goal yet", "Place a goal, and the level is solved after each edit."};
    return {Mood::bad, "Cannot be beaten", solution.reason};
}

VerdictText place_verdict(const Findings& findings) {
    if (const std::optional<VerdictText> lack = lack_of_verdict(findings.place)) return *lack;
    const Solution& solution = findings.place.answer->solution;
    if (solution.verdict == Verdict::solved) return route_text(*findings.place.answer, "Yes,");
    if (solution.verdict == Verdict::unknown) return no_route_text(solution, "No way found", "the place");
    return {Mood::bad, "No: it is shut off", solution.reason};
}

std::vector<Leeway> tightest_of(std::vector<Leeway> jumps) {
    constexpr std::size_t most_shown = 3;
    // A window of more than about a quarter of a second is no test of timing.
    constexpr int widest_tight_window = Leeway::widest + 4;
    std::erase_if(jumps, [](const Leeway& jump) { return jump.window() > widest_tight_window; });
    std::ranges::stable_sort(jumps, {}, &Leeway::window);
    jumps.resize(std::min(jumps.size(), most_shown));
    return jumps;
}

std::string leeway_text(const Leeway& jump) {
    const auto ticks = [](int count) { return std::to_string(count) + (count == Leeway::widest ? "+" : ""); };
    return fmt::format("{} {} early to {} late", ticks(jump.early), jump.early == 1 ? "tick" : "ticks",
                       ticks(jump.late));
}

std::string_view missed_thing(const Solution& solution) {
    const bool missed_pickup = solution.verdict == Verdict::unknown && !solution.obstacle.empty();
    return missed_pickup ? "a pickup that the goal needs" : "the goal";
}

}  // namespace apsis
