#include "core/audit/difficulty/waits.h"

#include <algorithm>

#include "core/audit/difficulty/timed_runs.h"
#include "core/audit/difficulty/widest_window.h"
#include "core/solver/moves/waiting_moves.h"

namespace apsis {
namespace {

/// The waypoints at which the player might wait for a moment, in order: a wait that it has already, a little before the
/// moment, and at its start and its middle.
std::vector<int> places_to_wait(const RouteMap& map, const Leeway& moment) {
    constexpr int furthest_wait = 2 * ticks_per_second;
    constexpr int run_up_ticks = 2 * Leeway::widest;
    const int start = map.last_up_to(moment.tick);
    for (int index = start; index >= 0 && moment.tick - map[index + 1].tick <= furthest_wait; --index) {
        if (map.is_long_wait(index)) return {index};
        if (index < start && map[index].flies) break;
    }
    int before = map.last_up_to(moment.tick - run_up_ticks);
    while (before < start && map[before].flies) ++before;
    std::vector<int> places{before, start};
    if (moment.type == Leeway::Type::run) places.push_back(map.last_up_to((moment.tick + moment.last_tick) / 2));
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
}

/// Of the ticks for which the player may wait at a waypoint, and then get as far as another.
WidestWindow window_of_wait(const RouteWork& work, const RouteMap& map, const State& state, int index, int end) {
    constexpr int longest_round = 15 * ticks_per_second;
    constexpr int least_round = 3 * ticks_per_second;  // For enemies, and for what is still far off.
    constexpr int ticks_between_tries = 3;
    constexpr int wide_enough = longest_hesitation + 2 * ticks_between_tries;
    const CompiledLevel& compiled = work.compiled;
    const bool comes_round = has_moving_parts(compiled) || !compiled.enemies.empty();
    const int round = comes_round ? std::clamp(ticks_to_see_all_pass(compiled, state), least_round, longest_round) : 0;
    const bool waits = map[index].waits;
    const int ticks_now = waits ? static_cast<int>(map.leg(index).size()) : 0;

    WidestWindow window;
    if (round == 0 && !waits) return window;
    Rehearsal waiting(work, state);
    waiting.steer(std::max(ticks_now - wide_enough, 0), 0);
    while (waiting.ticks() <= ticks_now + round + wide_enough && window.width() < wide_enough) {
        if (waiting.is_over() || !waiting.player().grounded() || work.budget.is_spent()) break;
        Rehearsal run(work, waiting.state());
        window.note(waiting.ticks(), gets_along(work, map, run, waits ? index + 1 : index, end));
        waiting.steer(ticks_between_tries, 0);
    }
    return window;
}

}  // namespace

std::optional<MendedRoute> retimed(const RouteWork& work, const Replay& route, const Leeway& moment) {
    if (!keeps_time(work.compiled)) return std::nullopt;
    const RouteMap map(work, route, 0);
    const int end = map.first_from(moment.last_tick);
    RoutePlayer player(work, route);
    WidestWindow widest;
    int place = 0;
    State start;
    for (const int index : places_to_wait(map, moment)) {
        if (widest.width() > longest_hesitation) break;
        const State& state = player.state_at(map[index].tick);
        const WidestWindow window = window_of_wait(work, map, state, index, end);
        if (window.width() <= widest.width()) continue;
        widest = window;
        place = index;
        start = state;
    }
    if (widest.width() <= moment.window()) return std::nullopt;

    Rehearsal run(work, start);
    run.steer(widest.middle(), 0);
    for (int index = map[place].waits ? place + 1 : place; index < end; ++index) play_leg(run, map, index);
    return mended_by(run, work, route, map, end);
}

}  // namespace apsis
