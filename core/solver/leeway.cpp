#include "core/solver/leeway.h"

#include <algorithm>

#include "core/analysis/recording.h"
#include "core/sim/step.h"
#include "core/solver/objectives.h"

namespace apsis {
namespace {

/// One jump, cut out of a route so that it can be played again.
struct RouteJump {
    State start;  ///< `Leeway::widest` ticks before the press, or as many as there are.
    std::vector<Input> run_up;
    std::vector<Input> flight;  ///< From the press to the landing.
    State landing;
};

/// The same steering and aim, with no button down.
Input without_buttons(const Input& input) {
    return {.move = input.move, .aim = input.aim};
}

/// Makes the jump's own press the only one near it, so that shifting that shifts the jump. A route may have pressed a
/// little before it could jump, and may press for its next jump before this one has landed.
void isolate_press(RouteJump& jump) {
    for (auto input = jump.run_up.rbegin(); input != jump.run_up.rend() && input->jump; ++input) input->jump = false;

    bool is_released = false;
    for (Input& input : jump.flight) {
        if (!input.jump) is_released = true;
        if (is_released) input.jump = false;
    }
    jump.flight.front().jump = true;
}

/// The tick at which the jump that starts at a mark lands, or else the route ends.
int landing_tick(const Trail& trail, std::size_t take_off) {
    for (std::size_t i = take_off; i < trail.marks.size(); ++i) {
        if (trail.marks[i].type == EventType::landed) return trail.marks[i].tick;
    }
    return trail.last_tick();
}

RouteJump cut_out_jump(const CompiledLevel& compiled, Recording& run, const Replay& route, int press, int landing) {
    const int start = std::max(press - Leeway::widest, 0);
    RouteJump jump{.run_up = route.between(start, press), .flight = route.between(press, landing)};
    run.seek(compiled, start);
    jump.start = run.state();
    run.seek(compiled, landing);
    jump.landing = run.state();
    isolate_press(jump);
    return jump;
}

bool is_riding(const CompiledLevel& compiled, const PlayerState& player) {
    if (!player.support) return false;
    if (player.support->prop != no_prop) return true;
    const SliderIndex slider = player.support->slider;
    return slider != fixed_ground && compiled.sliders[slider].entity->is<Platform>();
}

/// Whether a player who is on the ground is where the route landed.
bool has_rejoined(const CompiledLevel& compiled, const PlayerState& player, const PlayerState& landed) {
    // What moves is somewhere else by now, so any part of it will do.
    if (is_riding(compiled, landed))
        return player.support->slider == landed.support->slider && player.support->prop == landed.support->prop;
    const double one_step = compiled.player.run_speed * tick_seconds;
    return distance(player.body.centre, landed.body.centre) <= compiled.player.radius + one_step;
}

bool can_walk_to_landing(const CompiledLevel& compiled, const State& from, const PlayerState& landed) {
    // A jump that is off by some ticks lands about as many ticks' run away. This leaves time to turn and speed up too.
    constexpr int longest_walk = 4 * Leeway::widest;
    for (const double way : {1, -1}) {
        State state = from;
        for (int tick = 0; tick < longest_walk; ++tick) {
            if (!state.player.grounded() || state.deaths > 0) break;
            if (state.won || has_rejoined(compiled, state.player, landed)) return true;
            step(compiled, state, {.move = way, .aim = from.last_input.aim});
        }
    }
    return false;
}

/// The state just before a press that is `shift` ticks late, or early if that is negative.
State play_run_up(const CompiledLevel& compiled, const RouteJump& jump, int shift) {
    Input carrying_on{.move = jump.flight.front().move};
    if (!jump.run_up.empty()) carrying_on = without_buttons(jump.run_up.back());
    std::vector<Input> inputs = jump.run_up;
    inputs.resize(static_cast<std::size_t>(std::ssize(inputs) + shift), carrying_on);

    State state = jump.start;
    for (const Input& input : inputs) step(compiled, state, input);

    // One who is early, and still in the air from the jump before, presses as soon as it lands.
    for (int ticks_early = -shift; ticks_early > 0; --ticks_early) {
        const bool can_jump = state.player.grounded() || state.player.coyote_ticks > 0;
        if (can_jump) break;
        step(compiled, state, carrying_on);
    }
    const bool must_let_go = state.last_input.jump;
    if (must_let_go) step(compiled, state, carrying_on);
    return state;
}

void play_flight(const CompiledLevel& compiled, const RouteJump& jump, State& state) {
    constexpr std::size_t extra_ticks = 45;  // For a jump that now falls further before it lands.
    const Input carrying_on = without_buttons(jump.flight.back());
    for (std::size_t tick = 0; tick < jump.flight.size() + extra_ticks; ++tick) {
        if (state.deaths > 0 || state.won) return;
        step(compiled, state, tick < jump.flight.size() ? jump.flight[tick] : carrying_on);
        // A jump into the goal may now come down short of it, and run the rest.
        if (state.player.grounded() && !jump.landing.won) return;
    }
}

bool gets_through(const CompiledLevel& compiled, const RouteJump& jump, int shift, bool pickups_count) {
    const bool is_before_level_starts = std::ssize(jump.run_up) + shift < 0;
    if (is_before_level_starts) return true;

    State state = play_run_up(compiled, jump, shift);
    play_flight(compiled, jump, state);
    if (state.deaths > 0) return false;
    if (state.won) return true;
    const bool missed_a_pickup = state.dynamic.pickups_left > jump.landing.dynamic.pickups_left;
    if (pickups_count && missed_a_pickup) return false;
    return can_walk_to_landing(compiled, state, jump.landing.player);
}

/// For how many ticks in a row the jump still gets through, as it is made later (`sense` +1) or earlier (-1).
int ticks_of_leeway(const CompiledLevel& compiled, const RouteJump& jump, int sense, bool pickups_count) {
    for (int ticks = 1; ticks <= Leeway::widest; ++ticks) {
        if (!gets_through(compiled, jump, sense * ticks, pickups_count)) return ticks - 1;
    }
    return Leeway::widest;
}

}  // namespace

std::vector<Leeway> leeway_of(const CompiledLevel& compiled, const Replay& route,
                              const std::function<bool()>& should_stop) {
    constexpr std::size_t most_jumps = 300;  // Each is played up to 24 times, and an hour's replay has thousands.
    const bool pickups_count = Objectives(compiled).pickups_may_help;
    Recording run(compiled, std::nullopt);
    run.follow(compiled, route, route.ticks());
    const Trail trail = run.trail();

    std::vector<Leeway> leeways;
    for (std::size_t i = 0; i < trail.marks.size(); ++i) {
        const Trail::Mark& take_off = trail.marks[i];
        if (take_off.type != EventType::jumped) continue;
        if (leeways.size() == most_jumps || should_stop()) break;

        const int press = take_off.tick - 1;  // The input of one tick leads to the state of the next.
        const RouteJump jump = cut_out_jump(compiled, run, route, press, landing_tick(trail, i));
        Leeway leeway{.tick = press, .at = take_off.at};
        leeway.early = ticks_of_leeway(compiled, jump, -1, pickups_count);
        leeway.late = ticks_of_leeway(compiled, jump, +1, pickups_count);
        leeways.push_back(leeway);
    }
    return leeways;
}

}  // namespace apsis
