#include "core/solver/solve.h"
#include "core/analysis/run.h"
#include "core/level/geometry.h"
#include "core/solver/leeway.h"
#include "core/solver/proof.h"
#include "core/solver/search.h"
#include "core/solver/tidy.h"

namespace apsis {
namespace {

/// The first ticks of the replay that win from the spawn with no death.
std::optional<Replay> winning_part(const CompiledLevel& compiled, Replay replay,
                                   const std::function<bool()>& should_stop = {}) {
    if (replay.start) return std::nullopt;
    const State end = run_replay(compiled, replay, std::min(replay.ticks(), Replay::an_hour), {}, should_stop).state;
    if (!end.won || end.deaths > 0) return std::nullopt;
    replay.truncate(end.tick);
    return Replay{replay.inputs};
}

void accept_route(const CompiledLevel& compiled, const Replay& route, Solution& solution,
                  const std::function<bool()>& should_stop) {
    solution.verdict = Verdict::solved;
    solution.replay = recorded(compiled, route);
    solution.jumps = leeway_of(compiled, route, should_stop);
    solution.reason.clear();
}

}  // namespace

std::string_view name_of(Verdict verdict) {
    return std::array{"solved", "impossible", "unknown"}[static_cast<std::size_t>(verdict)];
}

Solution solve(const Level& level, const SolveOptions& options) {
    constexpr std::int64_t steps_between_reports = 250'000;
    const CompiledLevel compiled(level);
    const auto interrupted = [&] { return options.interrupt ? options.interrupt() : std::nullopt; };
    const auto should_stop = [&] { return interrupted().has_value(); };
    Solution solution;
    for (const Replay& known : options.known) {
        if (const auto route =
                solution.verdict == Verdict::solved ? std::nullopt : winning_part(compiled, known, should_stop))
            accept_route(compiled, *route, solution, should_stop);
    }
    if (const auto proof = solution.verdict == Verdict::solved ? std::nullopt : prove_impossible(compiled)) {
        solution.verdict = Verdict::impossible;
        solution.reason = proof->reason;
        solution.obstacle = proof->obstacle;
    }

    Search search(compiled, options.maps_reach);
    const std::vector<Reach::Spot> surfaces =
        options.maps_reach ? surfaces_of(compiled, solution.reach.spacing) : std::vector<Reach::Spot>{};
    const auto take_stock = [&] {
        solution.steps = search.steps();
        solution.states = search.states();
        const Visits::Approach nearest = search.visits().nearest();
        solution.nearest = nearest.at;
        solution.distance =
            solution.verdict == Verdict::solved || nearest.distance == Box::endless ? 0 : nearest.distance;
        if (options.maps_reach) solution.reach = reach_of(compiled, search.visits(), surfaces, solution.reach.spacing);
    };
    std::optional<std::string> stopped;
    for (std::int64_t next_report = 0; !stopped && (solution.verdict == Verdict::unknown || options.maps_reach);) {
        if (search.steps() >= next_report && options.progress) {
            take_stock();
            options.progress(solution);
            next_report = search.steps() + steps_between_reports;
        }
        search.expand();
        if (const std::optional<Replay> found = search.take_route(); found && solution.verdict != Verdict::solved) {
            const std::optional<Replay> route = winning_part(compiled, tidied(compiled, *found, should_stop));
            if (route) accept_route(compiled, *route, solution, should_stop);
            next_report = 0;
        }
        stopped = interrupted();
        if (search.steps() >= options.steps) stopped = "No route was found within the budget of steps.";
        if (search.bytes() >= options.memory) stopped = "No route was found within the cap on memory.";
    }
    take_stock();
    if (solution.verdict != Verdict::unknown) return solution;
    solution.reason = stopped.value_or("");
    if (const Landmark* missed = search.visits().nearest().target; missed && missed->entity->is<Pickup>()) {
        solution.obstacle = missed->entity->id;
        solution.reason +=
            " The goal needs every pickup, and the pickup " + mention_of(*missed->entity) + " was never taken.";
    }
    return solution;
}

Level with_goal_at(Level level, Vec2 point) {
    Settings settings = level.settings();
    const Box bounds = death_bounds(level);
    settings.bounds = Rect{bounds.min, bounds.size()};
    level.set(std::move(settings));
    const EntityList entities = level.entities();
    for (const Entity& entity : entities) {
        // A real goal ends the run, so the question is asked as if there were none.
        if (entity.is<Goal>()) level.erase(entity.key());
    }
    std::string id = "here";
    while (entities.find(id)) id += "!";
    level.put({id, Goal{{16, 16}}, point});
    return level;
}

}  // namespace apsis
