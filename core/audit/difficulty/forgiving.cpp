#include <algorithm>

#include "core/analysis/run.h"
#include "core/audit/difficulty/detours.h"
#include "core/audit/difficulty/difficulty.h"
#include "core/audit/difficulty/flights.h"
#include "core/audit/difficulty/moments.h"
#include "core/audit/difficulty/timed_runs.h"
#include "core/audit/difficulty/waits.h"
#include "core/solver/search/search.h"
#include "core/solver/tidy.h"

namespace apsis {
namespace {

struct MeasuredRoute {
    Replay replay;
    std::vector<Leeway> moments;  ///< By their ticks.

    int window() const { return tightest_window(moments); }
    bool is_easy() const { return window() >= Difficulty::easy_window; }
};

/// One call of `most_forgiving`.
class Forgiver {
public:
    Forgiver(Guide& guide, Budget& budget) : detours_(guide), work_{guide.compiled, win_, budget} {}

    MeasuredRoute run(const Solution& solution) {
        MeasuredRoute given{
            {.inputs = solution.replay.inputs, .start = solution.replay.start},
            in_order_of_ticks({solution.jumps, solution.dashes, timed_runs_of(work_, solution.replay)})};
        std::optional<MeasuredRoute> tidy = measured(tidied(work_, given.replay), given);
        if (!tidy) return given;

        // Tidying may have dropped a jump or a dash that was not needed, but made things easier.
        MeasuredRoute best = eased(std::move(*tidy), 0);
        if (!best.is_easy() && given.window() > best.window()) best = eased(given, 0);
        try_detours(best);
        return best;
    }

private:
    /// What it shares with a route that has been measured is not measured again. It is nothing if the budget runs out.
    std::optional<MeasuredRoute> measured(const Replay& route, const MeasuredRoute& known) const {
        // A moment's leeway depends on where the route lands next, and on how it goes on for a second or so.
        constexpr int ticks_of_influence = 3 * ticks_per_second;
        if (route.inputs == known.replay.inputs) return known;
        int first = std::max(first_difference(route, known.replay) - ticks_of_influence, 0);
        for (auto moment = known.moments.rbegin(); moment != known.moments.rend(); ++moment) {
            if (moment->tick < first && moment->last_tick >= first) first = moment->tick;
        }
        std::vector<Leeway> kept = known.moments;
        std::erase_if(kept, [&](const Leeway& moment) { return moment.tick >= first; });

        const RouteLeeway presses = leeway_of(work_.compiled, initial_state(work_.compiled, route.start),
                                              inputs_of(route), work_.budget, first);
        const std::vector<Leeway> runs = timed_runs_of(work_, route, first);
        if (work_.budget.is_spent()) return std::nullopt;
        return MeasuredRoute{route, in_order_of_ticks({kept, presses.jumps, presses.dashes, runs})};
    }

    static void keep_if_kinder(MeasuredRoute& best, const MeasuredRoute& other) {
        if (is_kinder(other.moments, best.moments)) best = other;
    }

    /// The same way through the level, with better flights and better timing after its first `kept_ticks`.
    MeasuredRoute eased(MeasuredRoute route, int kept_ticks) const {
        if (route.is_easy()) return route;
        std::optional<MeasuredRoute> wider = measured(with_wider_flights(work_, route.replay, kept_ticks), route);
        if (wider) {
            mend_each(*wider, kept_ticks, retimed);
            // A jump is better in the middle of its window, though that is no wider.
            if (wider->window() >= route.window()) route = std::move(*wider);
        }
        // What one sweep through all the flights leaves tight is mended by itself, with the rest as it is.
        mend_each(route, kept_ticks, with_wider_flight);
        mend_each(route, kept_ticks, retimed);
        return route;
    }

    using Mend = std::optional<MendedRoute> (*)(const RouteWork&, const Replay&, const Leeway&);

    /// A change may upset the timing of all that follows, so it goes through the tight moments from first to last.
    void mend_each(MeasuredRoute& best, int kept_ticks, Mend mend) const {
        MeasuredRoute route = best;
        for (int tick = kept_ticks; !work_.budget.is_spent();) {
            const auto is_next = [&](const Leeway& moment) {
                return moment.tick >= tick && moment.window() < Difficulty::easy_window;
            };
            const auto found = std::ranges::find_if(route.moments, is_next);
            if (found == route.moments.end()) return;
            const Leeway moment = *found;
            tick = moment.tick + 1;
            const std::optional<MendedRoute> mended = mend(work_, route.replay, moment);
            if (!mended) continue;
            std::optional<MeasuredRoute> changed = measured(mended->route, route);
            if (!changed || !is_kinder(before(*changed, mended->ticks_settled), before(route, moment.last_tick)))
                continue;
            route = std::move(*changed);
            tick = mended->ticks_settled;
            keep_if_kinder(best, route);
        }
    }

    /// The moments that start before a tick.
    static std::vector<Leeway> before(const MeasuredRoute& route, int tick) {
        return {route.moments.begin(), std::ranges::lower_bound(route.moments, tick, {}, &Leeway::tick)};
    }

    /// A way round the tightest moment may be no better, but the way round that one's may be.
    void try_detours(MeasuredRoute& best) {
        constexpr int most_in_vain = 3;
        MeasuredRoute route = best;
        for (int in_vain = 0; in_vain < most_in_vain && !best.is_easy() && !work_.budget.is_spent();) {
            const Leeway tightest = std::ranges::min(route.moments, {}, &Leeway::window);
            const std::optional<Replay> detour = detours_.round(route.replay, tightest, work_.budget);
            std::optional<MeasuredRoute> other = detour ? measured(*detour, route) : std::nullopt;
            if (!other) return;
            const int kept_ticks = first_difference(route.replay, other->replay);
            route = eased(std::move(*other), kept_ticks);
            in_vain = is_kinder(route.moments, best.moments) ? 0 : in_vain + 1;
            keep_if_kinder(best, route);
        }
    }

    const Quest win_;
    Detours detours_;
    const RouteWork work_;
};

std::int64_t presses_in(const Solution& solution) {
    return std::ssize(solution.jumps) + std::ssize(solution.dashes);
}

Solution forgiven(Guide& guide, Solution solution, Budget& budget) {
    const CompiledLevel& compiled = guide.compiled;
    const MeasuredRoute best = Forgiver(guide, budget).run(solution);
    if (best.replay.inputs != solution.replay.inputs) {
        if (!Quest().is_met(run_replay(compiled, best.replay).state)) return solution;
        solution.replay = recorded(compiled, best.replay);
    }
    const auto of_type = [&](Leeway::Type type) {
        std::vector<Leeway> moments = best.moments;
        std::erase_if(moments, [&](const Leeway& moment) { return moment.type != type; });
        return moments;
    };
    solution.jumps = of_type(Leeway::Type::jump);
    solution.dashes = of_type(Leeway::Type::dash);
    solution.runs = of_type(Leeway::Type::run);
    return solution;
}

/// The same solution with a route that the search finds by itself, if it finds one.
Solution with_fresh_route(Guide& guide, Solution solution, Budget& budget) {
    const CompiledLevel& compiled = guide.compiled;
    Budget for_search = budget.share(0.5);
    const std::optional<Replay> found = Search(guide, initial_state(compiled)).run(for_search, for_search.steps_left());
    if (!found) return solution;
    const Quest win;
    const Replay route = tidied({compiled, win, budget}, *found);
    RouteLeeway leeway = leeway_of(compiled, initial_state(compiled), inputs_of(route), budget, 0);
    if (budget.is_spent()) return solution;
    solution.replay = recorded(compiled, route);
    solution.jumps = std::move(leeway.jumps);
    solution.dashes = std::move(leeway.dashes);
    return solution;
}

}  // namespace

Solution most_forgiving(Guide& guide, Solution solution, Budget& budget) {
    // About half a second on an ordinary level. A long route has more to be done.
    constexpr std::int64_t least_steps = 800'000;
    constexpr std::int64_t steps_for_each_press = 15'000;
    constexpr std::int64_t steps_for_a_look = 300'000;
    constexpr int hard = 3;
    const CompiledLevel& compiled = guide.compiled;
    if (solution.verdict != Verdict::solved || budget.is_spent()) return solution;
    if (!Quest().is_met(run_replay(compiled, solution.replay).state)) return solution;
    const std::int64_t steps = least_steps + steps_for_each_press * presses_in(solution);
    Budget first_try = budget.at_most(steps / cost_of_a_tick_in(compiled));
    Solution first = forgiven(guide, std::move(solution), first_try);
    const bool is_hard = difficulty_of(first).rating >= hard;
    const bool was_known = first.steps == 0;
    if (!is_hard && !was_known) return first;

    // A level is not called hard for want of a longer try. And a known replay may take a risk that the search would
    // not, or go round something that an edit has since taken away.
    Budget second_try = budget.at_most(is_hard ? 2 * steps : steps_for_a_look / cost_of_a_tick_in(compiled));
    const Solution start = was_known ? with_fresh_route(guide, first, second_try) : first;
    if (!is_hard && presses_in(start) >= presses_in(first)) return first;
    const Solution second = forgiven(guide, start, second_try);
    if (is_hard) return is_kinder(difficulty_of(second).moments, difficulty_of(first).moments) ? second : first;
    const bool is_no_harder = difficulty_of(second).rating <= difficulty_of(first).rating;
    return is_no_harder && !second_try.is_spent() ? second : first;
}

}  // namespace apsis
