#include "core/solver/moves/waiting_moves.h"

#include <algorithm>

#include "core/sim/members/likeness_rules.h"
#include "core/sim/motion/carrying.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/moves/air_move.h"
#include "core/solver/objectives.h"

namespace apsis {
namespace {

/// In seconds. A slower one is sat out in several waits.
constexpr double longest_round = 300;

/// Whether some ledge has yet to go, or to come back.
bool has_unsettled_ledge(const DynamicState& dynamic) {
    return std::ranges::any_of(dynamic.ledges, [](const LedgeState& ledge) {
        return ledge.phase != LedgeState::Phase::whole && ledge.ticks_left > 0;
    });
}

void wait_for_change(MoveRunner& runner) {
    constexpr int fewest_ticks = 8;                           // Shorter waits would only make more states.
    constexpr int usual_patience = ticks_per_second * 3 / 2;  // The next move can wait again.
    const bool signal_is_coming = !runner.state().dynamic.pulses.empty();
    runner.hold_until_changed({}, fewest_ticks, signal_is_coming ? longest_wait_ticks : usual_patience);
}

void drop_through_ledge(MoveRunner& runner) {
    runner.wait_until([&] { return runner.compiled().ledge_under(runner.player()) == no_ledge; }, longest_wait_ticks);
    runner.fork();
    AirMove{}(runner);
}

void wait_for_ledges(MoveRunner& runner) {
    runner.wait_until([&] { return !has_unsettled_ledge(runner.state().dynamic); }, longest_wait_ticks);
}

bool has_moving_part(const CompiledLevel& compiled, const DynamicState& dynamic) {
    if (!dynamic.pulses.empty()) return true;
    for (std::size_t i = 0; i < compiled.sliders.size(); ++i) {
        const bool is_running_platform = compiled.sliders[i].route.size() > 1 && dynamic.sliders_on[i];
        if (is_running_platform || dynamic.sliders[i].velocity != Vec2{}) return true;
    }
    for (std::size_t i = 0; i < compiled.switches.size(); ++i) {
        // A key stays pressed for good.
        const bool may_come_up = dynamic.switches[i].pressed && !is_key(compiled.switches[i]);
        if (may_come_up || dynamic.switches[i].ticks_left > 0) return true;
    }
    for (const EnemyState& enemy : dynamic.enemies) {
        if (!enemy.dead) return true;
    }
    return std::ranges::any_of(dynamic.props, &PropState::awake);
}

bool has_motion_to_wait_for(const CompiledLevel& compiled, const State& state) {
    return has_moving_part(compiled, state.dynamic) || ticks_in_a_round(compiled, state) > 0;
}

bool is_frame_running(const CompiledLevel& compiled, const DynamicState& dynamic, const FrameDrive& drive) {
    if (drive.slider != fixed_ground)
        return compiled.sliders[drive.slider].route.size() > 1 && dynamic.sliders_on[drive.slider];
    if (drive.switched_mover < 0) return true;
    const bool is_on = dynamic.movers_on[drive.switched_mover];
    const std::optional<int> other_end = compiled.switched_movers[drive.switched_mover].ticks_to_other_end;
    if (!other_end) return is_on;
    return dynamic.mover_clocks[drive.switched_mover] != (is_on ? *other_end : 0);
}

/// Until the last timed switch has gone off, and a door that it held has had time to move.
int ticks_for_timers(const DynamicState& dynamic) {
    constexpr int ticks_to_move = 2 * ticks_per_second;
    int longest = 0;
    for (const SwitchState& button : dynamic.switches) longest = std::max(longest, button.ticks_left);
    return longest == 0 ? 0 : std::min(longest + ticks_to_move, ticks_in(longest_round));
}

}  // namespace

bool is_worth_waiting(const CompiledLevel& compiled, const State& state) {
    return has_motion_to_wait_for(compiled, state) || has_unsettled_ledge(state.dynamic);
}

int ticks_for_platforms(const CompiledLevel& compiled, const State& state) {
    double slowest = 0;
    const Box near = Box::around(state.player.body.centre, members::near_player_reach);
    compiled.slider_index.query(state.dynamic.frames, near, [&](SliderIndex index) {
        const Points& route = compiled.sliders[index].route;
        if (route.size() < 2 || !state.dynamic.sliders_on[index]) return;
        const Platform& platform = *compiled.sliders[index].entity->as<Platform>();
        if (platform.speed <= 0) return;
        double seconds = 0;
        for (std::size_t leg = 0; leg < route.size(); ++leg)
            seconds += distance(route[leg], route[(leg + 1) % route.size()]) / platform.speed + platform.wait;
        slowest = std::max(slowest, seconds);
    });
    return ticks_in(std::min(slowest, longest_round));
}

int ticks_in_a_round(const CompiledLevel& compiled, const State& state) {
    if (compiled.frame_tree.empty()) return 0;
    double slowest = 0;
    const auto allow_for = [&](FrameIndex frame) {
        for (FrameIndex at = frame; at != no_frame; at = compiled.frame_tree.frames()[at].parent) {
            if (is_frame_running(compiled, state.dynamic, compiled.frame_drives[at]))
                slowest = std::max(slowest, compiled.frame_tree.frames()[at].timetable.seconds());
        }
    };
    allow_for(carrier_of_player(compiled, state));
    allow_for(compiled.air_frame(state.player));
    const Box near = Box::around(state.player.body.centre, members::near_player_reach);
    for (const CarriedIndex* index : compiled.ground_indexes()) index->query_frames(near, allow_for);
    for (const CarriedIndex* index : {&compiled.landmark_index, &compiled.ladder_index, &compiled.water_index,
                                      &compiled.pad_index, &compiled.gravity.limited_sources()})
        index->query_frames(near, allow_for);
    // These have no index.
    for (const Switch& giver : compiled.switches) {
        if (compiled.frame_tree.sweep(giver.frame, giver.area.bounds()).overlaps(near)) allow_for(giver.frame);
    }
    // A mover that is far off may be worked from here.
    for (const Circuit& circuit : compiled.circuits) {
        if (circuit.movers.empty() || !members::is_at_controls(compiled, state, circuit)) continue;
        for (const int mover : circuit.movers)
            allow_for(compiled.frame_tree.frame_of(*compiled.switched_movers[mover].entity));
    }
    for (const GravitySource& source : compiled.gravity.sources()) {
        if (source.frame() != no_frame && !source.reach()) allow_for(source.frame());
    }
    return ticks_in(std::min(slowest, longest_round));
}

int ticks_to_see_all_pass(const CompiledLevel& compiled, const State& state) {
    return std::max(ticks_in_a_round(compiled, state), ticks_for_platforms(compiled, state));
}

Move watch_move(int ticks) {
    constexpr int ticks_between_forks = 8;  // The shortest time that the likeness tells apart.
    return [ticks](MoveRunner& runner) {
        while (runner.ticks() < ticks && !runner.is_over() && can_stay(runner.player())) {
            runner.tick({});
            if (runner.ticks() % ticks_between_forks == 0) runner.fork();
        }
    };
}

Move timed_run_move(int pause_ticks, double way, int run_ticks) {
    return [=](MoveRunner& runner) {
        runner.repeat(pause_ticks, {});
        runner.hold_until_changed({.move = way}, pause_ticks + run_ticks, pause_ticks + run_ticks);
    };
}

void try_watching_a_round(const CompiledLevel& compiled, const State& from, const TryMove& try_move) {
    const int ticks = std::max(ticks_to_see_all_pass(compiled, from), ticks_for_timers(from.dynamic));
    if (ticks > 0) try_move(watch_move(ticks));
}

void try_waiting(const CompiledLevel& compiled, const State& from, const TryMove& try_move) {
    if (has_motion_to_wait_for(compiled, from)) try_move(wait_for_change);
    if (compiled.ledge_under(from.player) != no_ledge) {
        try_move(drop_through_ledge);
    } else if (has_unsettled_ledge(from.dynamic)) {
        try_move(wait_for_ledges);
    }
}

int living_keys(const CompiledLevel& compiled, const DynamicState& dynamic) {
    const auto is_alive = [&](const Switch& key) { return key.enemy >= 0 && !dynamic.enemies[key.enemy].dead; };
    return static_cast<int>(std::ranges::count_if(compiled.switches, is_alive));
}

void wait_for_key_to_die(MoveRunner& runner) {
    const auto count = [&] { return living_keys(runner.compiled(), runner.state().dynamic); };
    const int at_start = count();
    runner.wait_until([&] { return count() < at_start; }, longest_wait_ticks);
    runner.tick({});  // Its wire hears of it a tick later.
}

}  // namespace apsis
