#include "core/solver/leeway.h"

#include <algorithm>

#include "core/base/parallel.h"
#include "core/sim/actors/climbing.h"
#include "core/sim/actors/walls.h"
#include "core/sim/motion/carrying.h"
#include "core/sim/step.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/route_jumps.h"

namespace apsis {
namespace {

/// One jump that is being played again, and what that has cost.
struct JumpTrial {
    const CompiledLevel& compiled;
    const RouteJump& jump;
    std::int64_t steps = 0;

    void tick(State& state, const Input& input) {
        step(compiled, state, input);
        ++steps;
    }
    /// A route may die on purpose, so only a death that it does not have counts.
    bool has_died(const State& state) const { return state.deaths > jump.landing.deaths; }
};

bool is_riding(const CompiledLevel& compiled, const PlayerState& player) {
    if (!player.support) return false;
    if (player.support->prop != no_prop) return true;
    const SliderIndex slider = player.support->slider;
    return slider != fixed_ground && compiled.sliders[slider].entity->is<Platform>();
}

/// Where the player was in one of the route's states, as the ground that it was on has been carried by now.
Vec2 carried_place(const CompiledLevel& compiled, const State& of_route, const State& now) {
    FrameIndex frame = carrier_of_player(compiled, of_route);
    if (of_route.won) {
        const Entity& goal = *std::ranges::find(of_route.events, EventType::won, &Event::type)->entity;
        frame = compiled.frame_tree.frame_of(goal);
    }
    return now.dynamic.frames.moved(frame, of_route.dynamic.frames.unmoved(frame, of_route.player.body.centre));
}

/// Whether a player who is on the ground is where the route landed.
bool has_rejoined(const CompiledLevel& compiled, const State& state, const State& landing) {
    const PlayerState& landed = landing.player;
    const PlayerState& player = state.player;
    // What moves is somewhere else by now, so any part of it will do.
    if (is_riding(compiled, landed))
        return player.support->slider == landed.support->slider && player.support->prop == landed.support->prop;
    const Player& tuning = compiled.player_in(state.dynamic);
    const double one_step = tuning.run_speed * tick_seconds;
    return distance(player.body.centre, carried_place(compiled, landing, state)) <= tuning.radius + one_step;
}

bool can_walk_to_landing(JumpTrial& trial, const State& from, const State& landing) {
    // A jump that is off by some ticks lands about as many ticks' run away. This leaves time to turn and speed up too.
    constexpr int longest_walk = 4 * Leeway::widest;
    for (const double way : {1, -1}) {
        State state = from;
        for (int tick = 0; tick < longest_walk; ++tick) {
            if (!state.player.grounded() || trial.has_died(state)) break;
            if (state.won || has_rejoined(trial.compiled, state, landing)) return true;
            trial.tick(state, {.move = way, .aim = from.last_input.aim});
        }
    }
    return false;
}

/// Whether the player has got to the wall, the ladder or the water at which the route's flight ended.
bool has_same_hold(const CompiledLevel& compiled, const RouteJump& jump, const State& state) {
    // In the player's heights. A lower hold on a wall costs height, but one can climb or swim to make up for it.
    constexpr double reach_on_wall = 1;
    constexpr double reach_when_held_up = 3;
    const Player& tuning = compiled.player_in(state.dynamic);
    const PlayerState& player = state.player;
    const PlayerState& landed = jump.landing.player;
    const double away = distance(player.body.centre, carried_place(compiled, jump.landing, state)) / tuning.height;
    if (jump.ends_at_wall)
        return may_jump_from_wall(player, tuning) && player.wall.side == landed.wall.side && away <= reach_on_wall;
    if (away > reach_when_held_up) return false;
    if (landed.on_ladder()) return player.on_ladder() || could_take_ladder(compiled, state);
    return is_afloat(landed) && is_afloat(player);
}

/// Whether a press now would make the same sort of take-off.
bool can_take_off(const CompiledLevel& compiled, const State& state, RouteEvent::Type type) {
    if (type == RouteEvent::Type::wall_jump) return may_jump_from_wall(state.player, compiled.player_in(state.dynamic));
    return type != RouteEvent::Type::jump || state.player.has_footing();
}

/// The state just before a press that is `shift` ticks late, or early if that is negative.
State play_run_up(JumpTrial& trial, int shift) {
    const RouteJump& jump = trial.jump;
    Input carrying_on{.move = jump.flight.front().move};
    if (!jump.run_up.empty()) {
        carrying_on = without_buttons(jump.run_up.back());
        carrying_on.jump = jump.run_up.back().jump;  // It may be down before a dash.
    }
    std::vector<Input> inputs = jump.run_up;
    inputs.resize(static_cast<std::size_t>(std::ssize(inputs) + shift), carrying_on);

    State state = jump.start;
    for (const Input& input : inputs) trial.tick(state, input);

    // One who is early, and still in the air from the jump before, presses as soon as it lands or gets to the wall.
    for (int ticks_early = -shift; ticks_early > 0; --ticks_early) {
        if (can_take_off(trial.compiled, state, jump.take_off.type)) break;
        trial.tick(state, carrying_on);
    }
    const bool must_let_go = state.last_input.*jump.take_off.button();
    if (must_let_go) trial.tick(state, carrying_on);
    return state;
}

/// Where to steer for, in a state of the flight.
using FlightAim = std::function<Vec2(const State&)>;

/// After its last press it steers for `aim`, or with none, as the route did.
void play_flight(JumpTrial& trial, const FlightAim& aim, State& state) {
    const RouteJump& jump = trial.jump;
    constexpr std::size_t extra_ticks = 45;  // For a jump that now falls further before it lands.
    const Input carrying_on = without_buttons(jump.flight.back());
    for (std::size_t tick = 0; tick < jump.flight.size() + extra_ticks; ++tick) {
        if (trial.has_died(state) || state.won) return;
        Input input = tick < jump.flight.size() ? jump.flight[tick] : carrying_on;
        if (aim && tick > jump.last_press)
            input.move = stick_toward(state.player, trial.compiled.player_in(state.dynamic), aim(state));
        trial.tick(state, input);
        // A jump into the goal may now come down short of it, and run the rest.
        if (jump.landing.won) continue;
        const bool has_landed = state.player.grounded() && !state.player.dash.active();
        if (has_landed || has_same_hold(trial.compiled, jump, state)) return;
    }
}

/// Whether it lacks a pickup that the route had by its landing and may need, or has another tuning.
bool differs_in_pickups(const CompiledLevel& compiled, const DynamicState& dynamic, const DynamicState& route) {
    if (compiled.goal_needs_pickups && dynamic.pickups_left > route.pickups_left) return true;
    const auto is_missed = [&](const Switch& key) {
        return key.landmark >= 0 && route.taken[key.landmark] && !dynamic.taken[key.landmark];
    };
    return std::ranges::any_of(compiled.switches, is_missed) ||
           compiled.player_in(dynamic) != compiled.player_in(route);
}

bool flight_gets_through(JumpTrial& trial, const FlightAim& aim, State state) {
    const RouteJump& jump = trial.jump;
    play_flight(trial, aim, state);
    if (trial.has_died(state)) return false;
    if (state.won) return true;
    if (differs_in_pickups(trial.compiled, state.dynamic, jump.landing.dynamic)) return false;
    const auto can_walk_to = [&](const State& landing) { return can_walk_to_landing(trial, state, landing); };
    return has_same_hold(trial.compiled, jump, state) || can_walk_to(jump.landing) ||
           std::ranges::any_of(jump.later_landings, can_walk_to);
}

/// Whether the jump alone lands under the route's next press, and no lower than it started. The route then only flies
/// over ground from which a person would go on.
bool finds_stepping_stone(JumpTrial& trial, State state) {
    const RouteJump& jump = trial.jump;
    if (jump.take_off.type != RouteEvent::Type::jump || !jump.next_press) return false;
    RouteJump alone{.take_off = jump.take_off, .flight = jump.flight, .landing = jump.landing};
    alone.flight.resize(static_cast<std::size_t>(std::max(jump.next_press->tick - jump.take_off.tick, 1)));
    JumpTrial first_part{trial.compiled, alone};
    play_flight(
        first_part, [&](const State&) { return jump.next_press->from; }, state);
    trial.steps += first_part.steps;

    const Capsule& body = state.player.body;
    const double tolerance = trial.compiled.player_in(state.dynamic).height;
    const bool is_under_press = std::abs(dot(body.centre - jump.next_press->from, right_of(body.up))) <= tolerance;
    const bool has_kept_height = dot(body.centre - jump.take_off.from, body.up) >= -tolerance;
    return !trial.has_died(state) && state.player.grounded() && is_under_press && has_kept_height;
}

/// The state just before a press that is so many ticks late because the player stood still before its run-up.
State play_run_up_after_pause(JumpTrial& trial, int pause_ticks) {
    const RouteJump& jump = trial.jump;
    State state = jump.start;
    for (int tick = 0; tick < pause_ticks; ++tick) trial.tick(state, {.aim = jump.start.last_input.aim});
    for (const Input& input : jump.run_up) trial.tick(state, input);
    return state;
}

/// A route may steer so that it only just catches a corner. A person would steer for a landing, so that counts too.
bool gets_through_from(JumpTrial& trial, const State& before_press) {
    const RouteJump& jump = trial.jump;
    const auto works_steered_for = [&](const State& landing) {
        const auto aim = [&](const State& state) { return carried_place(trial.compiled, landing, state); };
        return flight_gets_through(trial, aim, before_press);
    };
    return flight_gets_through(trial, {}, before_press) || works_steered_for(jump.landing) ||
           std::ranges::any_of(jump.later_landings, works_steered_for) || finds_stepping_stone(trial, before_press);
}

bool gets_through(JumpTrial& trial, int shift) {
    const RouteJump& jump = trial.jump;
    const bool is_before_level_starts = std::ssize(jump.run_up) + shift < 0;
    if (is_before_level_starts || gets_through_from(trial, play_run_up(trial, shift))) return true;

    // One who is waiting for a mover, and is late, has waited longer, and has not run further.
    const bool is_waiting = !trial.compiled.frame_tree.empty() && can_stay(jump.start.player) && !jump.run_up.empty() &&
                            jump.run_up.front().move == 0;
    return shift > 0 && is_waiting && gets_through_from(trial, play_run_up_after_pause(trial, shift));
}

/// For how many ticks in a row the jump still gets through, as it is made later (`sense` +1) or earlier (-1).
int ticks_of_leeway(JumpTrial& trial, int sense) {
    for (int ticks = 1; ticks <= Leeway::widest; ++ticks) {
        if (!gets_through(trial, sense * ticks)) return ticks - 1;
    }
    return Leeway::widest;
}

Leeway leeway_in(JumpTrial& trial) {
    const RouteEvent& take_off = trial.jump.take_off;
    return {.tick = take_off.tick - 1,
            .at = take_off.from,
            .early = ticks_of_leeway(trial, -1),
            .late = ticks_of_leeway(trial, +1),
            .type = take_off.type == RouteEvent::Type::dash ? Leeway::Type::dash : Leeway::Type::jump,
            .last_tick = trial.jump.landing.tick};
}

}  // namespace

double stick_toward(const PlayerState& player, const Player& tuning, Vec2 point) {
    const Vec2 side = right_of(player.body.up);
    const double speed = dot(player.velocity, side);
    const double to_stop = tuning.air_acceleration > 0 ? speed * std::abs(speed) / (2 * tuning.air_acceleration) : 0;
    return dot(point - player.body.centre, side) < to_stop ? -1 : 1;
}

RouteLeeway leeway_of(const CompiledLevel& compiled, const State& start, const RouteInputs& inputs, Budget& budget,
                      int first_tick) {
    constexpr std::size_t jumps_at_once = 8;  // It can be stopped only between these.
    constexpr int jumps_worth_a_thread = 2;
    JumpCutter cutter(compiled, start, inputs, Leeway::widest);
    RouteLeeway leeways;
    std::optional<RouteJump> next = cutter.next();
    while (next && next->take_off.tick <= first_tick) next = cutter.next();
    while (next && !budget.is_spent()) {
        std::vector<RouteJump> jumps;
        for (; next && jumps.size() < jumps_at_once; next = cutter.next()) jumps.push_back(std::move(*next));
        std::vector<Leeway> measured(jumps.size());
        std::vector<std::int64_t> steps(jumps.size());
        const int threads = std::min(budget.threads(), static_cast<int>(jumps.size()) / jumps_worth_a_thread);
        for_each_in_parallel(jumps.size(), threads, [&](std::size_t i) {
            JumpTrial trial{compiled, jumps[i]};
            measured[i] = leeway_in(trial);
            steps[i] = trial.steps;
        });
        for (const std::int64_t spent : steps) budget.spend(spent);
        for (const Leeway& leeway : measured)
            (leeway.type == Leeway::Type::dash ? leeways.dashes : leeways.jumps).push_back(leeway);
    }
    budget.spend(cutter.steps());
    leeways.is_whole = !next;
    return leeways;
}

RouteLeeway leeway_of(const CompiledLevel& compiled, const Replay& route, const std::function<bool()>& should_stop,
                      int threads) {
    constexpr std::int64_t most_steps = 2'000'000;  // Some hundreds of jumps. An hour's replay has thousands.
    Budget whole = Budget::until(should_stop, threads);
    Budget budget = whole.at_most(most_steps);
    return leeway_of(compiled, initial_state(compiled, route.start), inputs_of(route), budget);
}

}  // namespace apsis
