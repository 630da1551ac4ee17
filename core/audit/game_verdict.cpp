#include "core/audit/game_verdict.h"

#include <algorithm>

#include "core/check/check.h"
#include "core/solver/first_route.h"

namespace apsis {
namespace {

/// Most levels that can be beaten take fewer, so their verdicts need not wait behind a search that fails.
constexpr std::int64_t steps_for_a_glance = 300'000;
/// As many as the editor gives a level after an edit.
constexpr std::int64_t steps_for_a_verdict = 4'000'000;

std::optional<Solution> verdict_of_errors(const Level& level, const files::Reader& reader) {
    const Problems problems = check_level(level, {}, reader);
    if (!has_errors(problems)) return std::nullopt;
    return Solution{.verdict = Verdict::impossible, .reason = "It has an error. " + describe(problems.front())};
}

void solve_each_level(std::span<const Level> levels, const GameVerdictOptions& options, Budget& budget,
                      GameVerdict& verdict) {
    for (const bool is_glance : {true, false}) {
        for (std::size_t i = 0; i < levels.size() && !budget.is_interrupted(); ++i) {
            std::optional<Solution>& solution = verdict.solutions[i];
            if (solution) continue;
            if (is_glance) solution = verdict_of_errors(levels[i], options.reader);
            if (!solution) {
                Budget part = budget.at_most(is_glance ? steps_for_a_glance : steps_for_a_verdict);
                Solution found = first_route_within(
                    levels[i], i < options.known.size() ? options.known[i] : std::vector<Replay>{}, part);
                if (found.verdict == Verdict::unknown && (is_glance || budget.is_interrupted())) continue;
                solution = std::move(found);
            }
            if (options.progress) options.progress(verdict);
        }
    }
}

void look_for_game_tuning(std::span<const Level> levels, const GameVerdictOptions& options, Budget& budget,
                          GameVerdict& verdict) {
    verdict.stage = GameVerdict::Stage::tuning;
    if (options.progress) options.progress(verdict);
    std::vector<Solution> solutions;
    solutions.reserve(levels.size());
    for (const std::optional<Solution>& solution : verdict.solutions)
        solutions.push_back(solution.value_or(Solution{}));
    const auto take = [&](std::optional<TuningOffer> offer) {
        verdict.solutions.assign(solutions.begin(), solutions.end());
        verdict.offer = std::move(offer);
        if (options.progress) options.progress(verdict);
    };
    take(tuning_for(levels, solutions, budget, take));
}

}  // namespace

std::size_t GameVerdict::beaten() const {
    const auto is_won = [](const auto& solution) { return solution && solution->verdict == Verdict::solved; };
    return static_cast<std::size_t>(std::ranges::count_if(solutions, is_won));
}

std::int64_t steps_for_a_game(std::size_t levels) {
    // One verdict, the advice, a few tries, and winning again after each of a few changes.
    constexpr std::int64_t verdicts_for_a_level = 6;
    return static_cast<std::int64_t>(levels) * verdicts_for_a_level * steps_for_a_verdict;
}

GameVerdict verdict_on_game(std::span<const Level> levels, const GameVerdictOptions& options, Budget& budget) {
    GameVerdict verdict;
    verdict.solutions.resize(levels.size());
    solve_each_level(levels, options, budget, verdict);
    if (options.looks_for_tuning && !budget.is_spent()) look_for_game_tuning(levels, options, budget, verdict);
    verdict.stage = GameVerdict::Stage::done;
    return verdict;
}

}  // namespace apsis
