#include "core/audit/difficulty/detours.h"

#include <algorithm>

#include "core/audit/difficulty/difficulty.h"
#include "core/audit/difficulty/timed_runs.h"
#include "core/solver/retracing.h"
#include "core/solver/search/search.h"

namespace apsis {

std::optional<Replay> Detours::round(const Replay& route, const Leeway& moment, Budget& budget) {
    constexpr std::int64_t patience = 20'000;  // Steps.
    const CompiledLevel& compiled = guide_.compiled;
    const Quest win;
    const RouteWork work{compiled, win, budget};
    bans_.push_back(ban_of(work, route, moment));

    // The search need only get back to the route, after the last of it that is banned.
    int last_banned = moment.last_tick;
    RoutePlayer player(work, route);
    for (int tick = moment.last_tick; tick < route.ticks(); ++tick) {
        if (is_banned(player.state_at(tick))) last_banned = tick + 1;
    }
    const RouteMap map(work, route, 0);
    const int first = map.first_from(last_banned);
    const auto is_back = [&](const State& state) {
        if (!state.player.grounded()) return false;
        return std::ranges::any_of(map.near(foothold_of(compiled, state), first), [&](int index) {
            return map.has_gains_of(state, index) && map.has_setting_of(state, index);
        });
    };
    const Quest::Test forbids = [this](const State& state) { return is_banned(state); };
    const Quest get_back{.ends_at = [&](const State& state) { return state.won || is_back(state); },
                         .forbids = forbids};

    Search search(guide_, initial_state(compiled, route.start), get_back);
    search.follow(route);
    Budget for_search = budget.share(0.5);
    const std::optional<Replay> found = search.run(for_search, patience);
    if (!found) return std::nullopt;

    const Quest win_without{.forbids = forbids};
    const RouteWork without{compiled, win_without, budget};
    const std::optional<RouteInputs> rest = rest_of_route(without, map, search.tree().back().state, first);
    if (!rest) return std::nullopt;
    const Replay detour = replay_of(joined(inputs_of(*found), *rest), route.start);
    return retraced(without, detour, first_difference(route, detour));
}

// A flight is banned in its middle, and a run near its end, where it is too late. So is a race, while its time runs.
Detours::Ban Detours::ban_of(const RouteWork& work, const Replay& route, const Leeway& moment) {
    RoutePlayer player(work, route);
    if (moment.type != Leeway::Type::run) {
        const State& middle = player.state_at((moment.tick + moment.last_tick + 1) / 2);
        return {foothold_of(work.compiled, middle), !middle.player.grounded()};
    }
    Ban ban;
    for (int tick = moment.tick; tick <= std::max(moment.last_tick - Leeway::widest, moment.tick); ++tick) {
        const State& state = player.state_at(tick);
        const int ticks_left = ticks_on_switches(state);
        if (ticks_left == 0 && ban.most_ticks_left) break;
        ban = {foothold_of(work.compiled, state)};
        if (ticks_left > 0) ban.most_ticks_left = ticks_left + Difficulty::easy_window;
    }
    return ban;
}

bool Detours::is_banned(const State& state) const {
    constexpr double radius = 32;  // Px: as far as the flights of a tight window lie apart.
    return std::ranges::any_of(bans_, [&](const Ban& ban) {
        if (ban.is_of_flight && state.player.grounded()) return false;
        if (distance(ban.middle.now(state), state.player.body.centre) > radius) return false;
        return !ban.most_ticks_left || ticks_on_switches(state) <= *ban.most_ticks_left;
    });
}

}  // namespace apsis
