#include "core/solver/leeway.h"

#include <algorithm>

#include "core/sim/actors/climbing.h"
#include "core/sim/actors/walls.h"
#include "core/sim/motion/carrying.h"
#include "core/sim/step.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/route_jumps.h"

namespace apsis {
namespace {

/// The same steering and aim, with no button down.
Input without_buttons(const Input& input) {
    return {.move = input.move, .aim = input.aim, .climb = input.climb};
}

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

bool can_walk_to_landing(const CompiledLevel& compiled, const State& from, const State& landing) {
    // A jump that is off by some ticks lands about as many ticks' run away. This leaves time to turn and speed up too.
    constexpr int longest_walk = 4 * Leeway::widest;
    for (const double way : {1, -1}) {
        State state = from;
        for (int tick = 0; tick < longest_walk; ++tick) {
            if (!state.player.grounded() || state.deaths > 0) break;
            if (state.won || has_rejoined(compiled, state, landing)) return true;
            step(compiled, state, {.move = way, .aim = from.last_input.aim});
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
State play_run_up(const CompiledLevel& compiled, const RouteJump& jump, int shift) {
    Input carrying_on{.move = jump.flight.front().move};
    if (!jump.run_up.empty()) {
        carrying_on = without_buttons(jump.run_up.back());
        carrying_on.jump = jump.run_up.back().jump;  // It may be down before a dash.
    }
    std::vector<Input> inputs = jump.run_up;
    inputs.resize(static_cast<std::size_t>(std::ssize(inputs) + shift), carrying_on);

    State state = jump.start;
    for (const Input& input : inputs) step(compiled, state, input);

    // One who is early, and still in the air from the jump before, presses as soon as it lands or gets to the wall.
    for (int ticks_early = -shift; ticks_early > 0; --ticks_early) {
        if (can_take_off(compiled, state, jump.take_off.type)) break;
        step(compiled, state, carrying_on);
    }
    const bool must_let_go = state.last_input.*jump.take_off.button();
    if (must_let_go) step(compiled, state, carrying_on);
    return state;
}

/// Toward the point, but against the player's speed once that would carry it past.
double stick_toward(const PlayerState& player, const Player& tuning, Vec2 point) {
    const Vec2 side = right_of(player.body.up);
    const double speed = dot(player.velocity, side);
    const double to_stop = tuning.air_acceleration > 0 ? speed * std::abs(speed) / (2 * tuning.air_acceleration) : 0;
    return dot(point - player.body.centre, side) < to_stop ? -1 : 1;
}

/// Where to steer for, in a state of the flight.
using FlightAim = std::function<Vec2(const State&)>;

/// After its last press it steers for `aim`, or with none, as the route did.
void play_flight(const CompiledLevel& compiled, const RouteJump& jump, const FlightAim& aim, State& state) {
    constexpr std::size_t extra_ticks = 45;  // For a jump that now falls further before it lands.
    const Input carrying_on = without_buttons(jump.flight.back());
    for (std::size_t tick = 0; tick < jump.flight.size() + extra_ticks; ++tick) {
        if (state.deaths > 0 || state.won) return;
        Input input = tick < jump.flight.size() ? jump.flight[tick] : carrying_on;
        if (aim && tick > jump.last_press)
            input.move = stick_toward(state.player, compiled.player_in(state.dynamic), aim(state));
        step(compiled, state, input);
        // A jump into the goal may now come down short of it, and run the rest.
        if (jump.landing.won) continue;
        const bool has_landed = state.player.grounded() && !state.player.dash.active();
        if (has_landed || has_same_hold(compiled, jump, state)) return;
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

bool flight_gets_through(const CompiledLevel& compiled, const RouteJump& jump, const FlightAim& aim, State state) {
    play_flight(compiled, jump, aim, state);
    if (state.deaths > 0) return false;
    if (state.won) return true;
    if (differs_in_pickups(compiled, state.dynamic, jump.landing.dynamic)) return false;
    const auto can_walk_to = [&](const State& landing) { return can_walk_to_landing(compiled, state, landing); };
    return has_same_hold(compiled, jump, state) || can_walk_to(jump.landing) ||
           std::ranges::any_of(jump.later_landings, can_walk_to);
}

/// Whether the jump alone lands under the route's next press, and no lower than it started. The route then only flies
/// over ground from which a person would go on.
bool finds_stepping_stone(const CompiledLevel& compiled, const RouteJump& jump, State state) {
    if (jump.take_off.type != RouteEvent::Type::jump || !jump.next_press) return false;
    RouteJump alone{.take_off = jump.take_off, .flight = jump.flight, .landing = jump.landing};
    alone.flight.resize(static_cast<std::size_t>(std::max(jump.next_press->tick - jump.take_off.tick, 1)));
    play_flight(
        compiled, alone, [&](const State&) { return jump.next_press->from; }, state);

    const Capsule& body = state.player.body;
    const double tolerance = compiled.player_in(state.dynamic).height;
    const bool is_under_press = std::abs(dot(body.centre - jump.next_press->from, right_of(body.up))) <= tolerance;
    const bool has_kept_height = dot(body.centre - jump.take_off.from, body.up) >= -tolerance;
    return state.deaths == 0 && state.player.grounded() && is_under_press && has_kept_height;
}

/// The state just before a press that is so many ticks late because the player stood still before its run-up.
State play_run_up_after_pause(const CompiledLevel& compiled, const RouteJump& jump, int pause_ticks) {
    State state = jump.start;
    for (int tick = 0; tick < pause_ticks; ++tick) step(compiled, state, {.aim = jump.start.last_input.aim});
    for (const Input& input : jump.run_up) step(compiled, state, input);
    return state;
}

/// A route may steer so that it only just catches a corner. A person would steer for a landing, so that counts too.
bool gets_through_from(const CompiledLevel& compiled, const RouteJump& jump, const State& before_press) {
    const auto works_steered_for = [&](const State& landing) {
        const auto aim = [&](const State& state) { return carried_place(compiled, landing, state); };
        return flight_gets_through(compiled, jump, aim, before_press);
    };
    return flight_gets_through(compiled, jump, {}, before_press) || works_steered_for(jump.landing) ||
           std::ranges::any_of(jump.later_landings, works_steered_for) ||
           finds_stepping_stone(compiled, jump, before_press);
}

bool gets_through(const CompiledLevel& compiled, const RouteJump& jump, int shift) {
    const bool is_before_level_starts = std::ssize(jump.run_up) + shift < 0;
    if (is_before_level_starts || gets_through_from(compiled, jump, play_run_up(compiled, jump, shift))) return true;

    // One who is waiting for a mover, and is late, has waited longer, and has not run further.
    const bool is_waiting = !compiled.frame_tree.empty() && can_stay(jump.start.player) && !jump.run_up.empty() &&
                            jump.run_up.front().move == 0;
    return shift > 0 && is_waiting && gets_through_from(compiled, jump, play_run_up_after_pause(compiled, jump, shift));
}

/// For how many ticks in a row the jump still gets through, as it is made later (`sense` +1) or earlier (-1).
int ticks_of_leeway(const CompiledLevel& compiled, const RouteJump& jump, int sense) {
    for (int ticks = 1; ticks <= Leeway::widest; ++ticks) {
        if (!gets_through(compiled, jump, sense * ticks)) return ticks - 1;
    }
    return Leeway::widest;
}

}  // namespace

RouteLeeway leeway_of(const CompiledLevel& compiled, const Replay& route, const std::function<bool()>& should_stop) {
    constexpr std::size_t most_jumps = 300;  // Each is played up to 24 times, and an hour's replay has thousands.
    const std::vector<RouteEvent> events = events_of(compiled, route);
    Recording run(compiled, std::nullopt);
    run.follow(compiled, route, route.ticks());

    RouteLeeway leeways;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const RouteEvent& take_off = events[i];
        if (take_off.type == RouteEvent::Type::landing) continue;
        if (leeways.jumps.size() + leeways.dashes.size() == most_jumps || should_stop()) break;

        const RouteJump jump = cut_out_jump(compiled, run, route, std::span(events).subspan(i), Leeway::widest);
        Leeway leeway{.tick = take_off.tick - 1, .at = take_off.from};
        leeway.type = take_off.type == RouteEvent::Type::dash ? Leeway::Type::dash : Leeway::Type::jump;
        leeway.last_tick = jump.landing.tick;
        leeway.early = ticks_of_leeway(compiled, jump, -1);
        leeway.late = ticks_of_leeway(compiled, jump, +1);
        (take_off.type == RouteEvent::Type::dash ? leeways.dashes : leeways.jumps).push_back(leeway);
    }
    return leeways;
}

}  // namespace apsis
