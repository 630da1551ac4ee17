#include "core/solver/solve.h"

#include <chrono>

#include "core/analysis/run.h"
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/level/motion/family.h"
#include "core/solver/objectives.h"
#include "core/solver/proof/proof.h"
#include "core/solver/search/search.h"
#include "core/solver/tidy.h"

namespace apsis {
namespace {

/// The replay's inputs up to its win, if it wins from the spawn with no death in a fresh run.
std::optional<Replay> winning_part(const CompiledLevel& compiled, Replay replay,
                                   const std::function<bool()>& should_stop = {}) {
    const bool starts_elsewhere = replay.start.has_value();
    if (starts_elsewhere) return std::nullopt;
    const int ticks = std::min(replay.ticks(), Replay::an_hour);
    const State end = run_replay(compiled, replay, ticks, {}, should_stop).state;
    if (!end.won || end.deaths > 0) return std::nullopt;
    replay.truncate(end.tick);
    return Replay{.inputs = replay.inputs};
}

/// One call of `solve`.
class Solver {
public:
    Solver(const Level& level, const SolveOptions& options)
        : options_(options), compiled_(level), search_(compiled_, options.maps_reach) {}

    Solution run() {
        try_known_replays();
        if (solution_.verdict == Verdict::unknown) try_proof();
        if (options_.maps_reach) solution_.reach = unexplored_reach(compiled_);
        const std::string why_stopped = run_search();
        note_progress();
        if (solution_.verdict == Verdict::unknown) explain_unknown(why_stopped);
        return solution_;
    }

private:
    using Clock = std::chrono::steady_clock;

    void try_known_replays() {
        const auto is_interrupted = [&] { return interruption().has_value(); };
        for (const Replay& known : options_.known) {
            const std::optional<Replay> route = winning_part(compiled_, known, is_interrupted);
            if (route) {
                accept_route(*route);
                return;
            }
        }
    }

    void try_proof() {
        const std::optional<Proof> proof = prove_impossible(compiled_);
        if (!proof) return;
        solution_.verdict = Verdict::impossible;
        solution_.reason = proof->reason;
        solution_.obstacle = proof->obstacle;
    }

    /// Returns why it stopped, as a sentence, if that was not for having a verdict.
    std::string run_search() {
        constexpr std::int64_t steps_between_reports = 250'000;  // Some ten reports a second.
        std::int64_t next_report = 0;
        while (solution_.verdict == Verdict::unknown || options_.maps_reach) {
            if (options_.progress && search_.steps() >= next_report) {
                note_progress();
                options_.progress(solution_);
                next_report = search_.steps() + steps_between_reports;
            }

            const std::optional<Replay> found = search_.expand();
            if (found && solution_.verdict != Verdict::solved) {
                const Replay tidy = tidied(compiled_, *found, [&] { return must_hurry(); });
                const std::optional<Replay> route = winning_part(compiled_, tidy);
                if (route) accept_route(*route);
                next_report = search_.steps();
            }

            const std::optional<std::string> reason = reason_to_stop();
            if (reason) return *reason;
        }
        return "";
    }

    void accept_route(const Replay& route) {
        solution_.verdict = Verdict::solved;
        solution_.reason.clear();
        solution_.replay = recorded(compiled_, route);
        RouteLeeway leeway = leeway_of(compiled_, route, [&] { return must_hurry(); });
        solution_.jumps = std::move(leeway.jumps);
        solution_.dashes = std::move(leeway.dashes);
    }

    /// Puts how far the search has got into the solution.
    void note_progress() {
        solution_.steps = search_.steps();
        solution_.states = search_.states();
        const Visits::Approach nearest = search_.visits().nearest();
        const bool fell_short = solution_.verdict != Verdict::solved && nearest.distance < Box::endless;
        solution_.nearest = nearest.at;
        if (nearest.target) solution_.nearest_frame = nearest.target->frame;
        solution_.distance = fell_short ? nearest.distance : 0;
        if (options_.maps_reach) update_reach(solution_.reach, compiled_, search_.visits());
    }

    void explain_unknown(const std::string& why_stopped) {
        solution_.reason = why_stopped;
        const Landmark* missed = search_.visits().nearest().target;
        if (!missed || !missed->entity->is<Pickup>()) return;
        solution_.obstacle = missed->entity->id;
        solution_.reason +=
            " The goal needs every pickup, and the pickup " + mention_of(*missed->entity) + " was never taken.";
    }

    std::optional<std::string> reason_to_stop() const {
        if (search_.bytes() >= options_.memory) return "No route was found within the cap on memory.";
        if (search_.steps() >= options_.steps) return "No route was found within the budget of steps.";
        if (is_out_of_time()) return "No route was found in the time given.";
        return interruption();
    }

    /// Whether to leave off improving and measuring a route that has been found.
    bool must_hurry() const { return is_out_of_time() || interruption().has_value(); }

    bool is_out_of_time() const {
        if (!options_.seconds) return false;
        const std::chrono::duration<double> elapsed = Clock::now() - started_;
        return elapsed.count() >= *options_.seconds;
    }

    std::optional<std::string> interruption() const {
        if (!options_.interrupt) return std::nullopt;
        return options_.interrupt();
    }

    const SolveOptions& options_;
    const Clock::time_point started_ = Clock::now();
    const CompiledLevel compiled_;
    Search search_;
    Solution solution_;
};

}  // namespace

std::string_view name_of(Verdict verdict) {
    switch (verdict) {
        case Verdict::solved: return "solved";
        case Verdict::impossible: return "impossible";
        case Verdict::unknown: break;
    }
    return "unknown";
}

Solution solve(const Level& level, const SolveOptions& options) {
    return Solver(level, options).run();
}

Level with_goal_at(Level level, Vec2 point) {
    constexpr Vec2 goal_size{16, 16};  // Px: small enough to mean the point, and not what is near it.

    // Bounds that are not set follow the entities, so they are fixed before any is changed.
    Settings settings = level.settings();
    const Box bounds = death_bounds(level);
    settings.bounds = Rect{bounds.min, bounds.size()};
    level.set(std::move(settings));

    // A real goal ends the run, so the question is asked as if there were none.
    const EntityList entities = level.entities();
    const Family family(level);
    for (const Entity& entity : entities) {
        if (!entity.is<Goal>()) continue;
        if (family.children_of(entity.id).empty()) {
            level.erase(entity.key());
        } else {
            Entity carrier = entity;
            carrier.kind = Marker{};
            level.put(std::move(carrier));
        }
    }
    std::string id = "here";
    while (entities.find(id)) id += "!";
    level.put({id, Goal{goal_size}, point});
    return level;
}

}  // namespace apsis
