#include "core/solver/solve.h"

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

/// One call of `solve`.
class Solver {
public:
    Solver(const Level& level, const SolveOptions& options)
        : options_(options),
          budget_({options.steps, options.memory, options.seconds, options.threads, options.interrupt}),
          compiled_(level),
          quest_{.may_die = options.after.has_value()} {}

    Solution run() {
        const State start = options_.after ? play_opening(*options_.after) : initial_state(compiled_);
        if (!options_.after) try_known_replays();
        const bool needs_search = solution_.verdict == Verdict::unknown || options_.maps_reach;
        if (!needs_search) return solution_;

        if (solution_.verdict == Verdict::unknown && !options_.after) try_proof();
        if (options_.maps_reach) solution_.reach = unexplored_reach(compiled_);
        Guide guide(compiled_);
        Search search(guide, start, quest_, options_.maps_reach);
        if (!options_.after) follow_known_replays(search);
        const std::string why_stopped = run_search(search);
        note_progress(search);
        if (solution_.verdict == Verdict::unknown) explain_unknown(search.visits(), why_stopped);
        return solution_;
    }

private:
    std::function<bool()> interrupted() const {
        return [this] { return budget_.is_interrupted(); };
    }

    /// Returns the state to search on from.
    State play_opening(const Replay& opening) {
        State end = run_replay(compiled_, opening, std::nullopt, {}, interrupted()).state;
        opening_ = {.inputs = opening.inputs, .start = opening.start};
        opening_.truncate(end.tick);
        if (end.won) accept_route(opening_);
        return end;
    }

    void try_known_replays() {
        for (const Replay& known : options_.known) {
            const std::optional<Replay> route = part_that_meets(compiled_, quest_, known, interrupted());
            if (!route) continue;
            announce_route(*route);
            accept_route(*route);
            return;
        }
    }

    void follow_known_replays(Search& search) const {
        for (const Replay& known : options_.known) {
            if (budget_.is_interrupted()) return;
            if (!known.start && solution_.verdict == Verdict::unknown) search.follow(known);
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
    std::string run_search(Search& search) {
        constexpr std::int64_t steps_between_reports = 250'000;  // Some ten reports a second.
        std::int64_t next_report = 0;
        while (solution_.verdict == Verdict::unknown || options_.maps_reach) {
            if (options_.progress && search.steps() >= next_report) {
                note_progress(search);
                options_.progress(solution_);
                next_report = search.steps() + steps_between_reports;
            }

            const std::optional<Replay> found = search.expand(budget_);
            if (found && solution_.verdict != Verdict::solved) {
                take_found_route(*found);
                next_report = search.steps();
            }

            if (search.is_out_of_memory(budget_)) return "No route was found within the cap on memory.";
            const std::optional<std::string> reason = budget_.reason_to_stop();
            if (reason) return *reason;
        }
        return "";
    }

    void take_found_route(const Replay& found) {
        Replay route = opening_;
        route.inputs.insert(route.inputs.end(), found.inputs.begin(), found.inputs.end());
        if (!wins_in_fresh_run(route)) return;
        announce_route(route);
        const Replay tidy = tidied(
            compiled_, route, [&] { return budget_.must_hurry(); }, quest_, opening_.ticks());
        accept_route(wins_in_fresh_run(tidy) ? tidy : route);
    }

    bool wins_in_fresh_run(const Replay& route) const { return quest_.is_met(run_replay(compiled_, route).state); }

    /// The verdict need not wait for the route to be tidied and measured.
    void announce_route(const Replay& route) {
        if (!options_.progress) return;
        Solution so_far = solution_;
        so_far.verdict = Verdict::solved;
        so_far.replay = route;
        so_far.distance = 0;
        options_.progress(so_far);
    }

    void accept_route(const Replay& route) {
        solution_.verdict = Verdict::solved;
        solution_.reason.clear();
        solution_.replay = recorded(compiled_, route);
        RouteLeeway leeway = leeway_of(
            compiled_, route, [&] { return budget_.must_hurry(); }, budget_.threads());
        solution_.jumps = std::move(leeway.jumps);
        solution_.dashes = std::move(leeway.dashes);
    }

    /// Puts how far the search has got into the solution.
    void note_progress(const Search& search) {
        solution_.steps = search.steps();
        solution_.states = search.tree().size();
        const Visits::Approach nearest = search.visits().nearest();
        const bool fell_short = solution_.verdict != Verdict::solved && nearest.distance < Box::endless;
        solution_.nearest = nearest.at;
        if (nearest.target) solution_.nearest_frame = nearest.target->frame;
        solution_.distance = fell_short ? nearest.distance : 0;
        if (options_.maps_reach) update_reach(solution_.reach, compiled_, search.visits());
    }

    void explain_unknown(const Visits& visits, const std::string& why_stopped) {
        solution_.reason = why_stopped;
        const Landmark* missed = visits.nearest().target;
        if (!missed || !missed->entity->is<Pickup>()) return;
        solution_.obstacle = missed->entity->id;
        solution_.reason +=
            " The goal needs every pickup, and the pickup " + mention_of(*missed->entity) + " was never taken.";
    }

    const SolveOptions& options_;
    Budget budget_;
    const CompiledLevel compiled_;
    const Quest quest_;
    Replay opening_;  ///< What every route starts with.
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

std::optional<Replay> part_that_meets(const CompiledLevel& compiled, const Quest& quest, Replay replay,
                                      const std::function<bool()>& should_stop) {
    const bool starts_elsewhere = replay.start.has_value();
    if (starts_elsewhere) return std::nullopt;
    replay.commands.clear();  // A route needs no help from a game.
    std::optional<int> over_at;
    bool is_met = false;
    const auto watch = [&](const State& state) {
        if (over_at || !quest.is_over(state)) return;
        over_at = state.tick;
        is_met = quest.is_met(state);
    };
    const auto can_stop = [&] { return over_at || (should_stop && should_stop()); };
    run_replay(compiled, replay, std::min(replay.ticks(), Replay::an_hour), watch, can_stop);
    if (!over_at || !is_met) return std::nullopt;
    replay.truncate(*over_at);
    return Replay{.inputs = replay.inputs};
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
