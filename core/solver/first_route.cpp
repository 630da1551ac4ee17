#include "core/solver/first_route.h"

#include <algorithm>

#include "core/analysis/run.h"
#include "core/base/files.h"

namespace apsis {
namespace {

bool has_any_goal(const Level& level) {
    return level.entities().first_of(kinds_of<Goal>) != nullptr;
}

}  // namespace

Solution first_route(const Level& level, SolveOptions options) {
    std::optional<Solution> first;
    options.progress = [&](const Solution& so_far) {
        if (!first && so_far.verdict == Verdict::solved) first = so_far;
    };
    options.interrupt = [&first, outer = std::move(options.interrupt)]() -> std::optional<std::string> {
        if (first) return "A route has been found.";
        return outer ? outer() : std::nullopt;
    };
    Solution last = solve(level, options);
    return first ? std::move(*first) : std::move(last);
}

Solution first_route_within(const Level& level, std::vector<Replay> known, Budget& budget) {
    const auto interrupt = [&] { return budget.must_hurry() ? budget.reason_to_stop() : std::nullopt; };
    Solution solution = first_route(level, {.steps = budget.steps_left(),
                                            .memory = budget.memory(),
                                            .known = std::move(known),
                                            .threads = budget.threads(),
                                            .interrupt = interrupt});
    budget.spend(solution.steps);
    return solution;
}

std::vector<Replay> routes_in(const std::string& replay_path) {
    if (!files::is_file(replay_path)) return {};
    const Result<Replay> replay = load_replay(replay_path);
    return replay ? std::vector{*replay} : std::vector<Replay>{};
}

std::optional<std::string> warning_of_no_route(const Level& level, const Solution& solution) {
    if (solution.verdict == Verdict::solved || !has_any_goal(level)) return std::nullopt;
    if (solution.verdict == Verdict::impossible) return "the level cannot be beaten. " + solution.reason;
    return "no route was found through the level. If it has one, save a winning replay beside it.";
}

std::optional<std::string> warning_of_no_route(const Level& level, std::vector<Replay> known) {
    // Enough for most levels that have no replay, and little enough that an export stays quick.
    constexpr std::int64_t steps = 2'000'000;
    constexpr double seconds = 1;
    // The search leaves out a game's commands, which may be what opens the way.
    const auto wins_with_commands = [&](const Replay& replay) {
        const bool is_worth_playing = !replay.commands.empty() && replay.ticks() <= Replay::an_hour;
        return is_worth_playing && run_replay(CompiledLevel(level), replay).state.won;
    };
    if (!has_any_goal(level) || std::ranges::any_of(known, wins_with_commands)) return std::nullopt;
    return warning_of_no_route(level,
                               first_route(level, {.steps = steps, .seconds = seconds, .known = std::move(known)}));
}

}  // namespace apsis
