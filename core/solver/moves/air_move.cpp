#include "core/solver/moves/air_move.h"

#include <algorithm>

#include "core/sim/actors/walls.h"
#include "core/sim/tick.h"
#include "core/solver/moves/abilities.h"

namespace apsis {
namespace {

/// A flight that is longer than this, such as an orbit, is left in mid-air for the next move to go on with.
constexpr int longest_flight_ticks = 150;

/// A take-off may itself cross into another pull or touch a pad. That is no reason to stop and choose again.
constexpr int take_off_ticks = 3;

double way_at(const AirMove& flight, int tick) {
    if (tick >= flight.second_turn.tick) return flight.second_turn.way;
    if (tick >= flight.first_turn.tick) return flight.first_turn.way;
    return flight.way;
}

/// Whether holding the button still does anything.
bool is_still_rising(const PlayerState& player) {
    if (!player.jump.active) return false;
    return player.jump.mode == JumpMode::curve || dot(player.velocity, player.body.up) > 0;
}

/// Runs up, and goes on until the take-off's button would act.
void get_ready(const AirMove& flight, MoveRunner& runner) {
    const PlayerState& player = runner.player();
    // A jump needs a new press, so a button that the last move left down must come up for a tick.
    const bool needs_new_press = flight.jumps_anew || player.grounded() || player.on_ladder();
    const bool must_let_go = flight.jump_ticks != AirMove::no_jump && needs_new_press && runner.state().last_input.jump;
    const int least_run_up = must_let_go ? 1 : 0;
    runner.repeat(std::max(flight.run_up_ticks, least_run_up), {.move = flight.run_up_way});
    if (!flight.dash) return;

    const int ticks_to_wait = player.dash.active() ? player.dash.ticks_left + ticks_in(runner.tuning().dash_cooldown)
                                                   : player.dash.cooldown_ticks;
    runner.repeat(ticks_to_wait, {.move = player.grounded() ? go_nowhere : flight.way});
}

Input input_at(const AirMove& flight, int tick, const PlayerState& player) {
    if (flight.dash && tick == 0) return {.move = flight.dash->x, .climb = flight.dash->y, .dash = true};
    return {.move = way_at(flight, tick),
            .jump = tick < flight.jump_ticks && (tick == 0 || is_still_rising(player)),
            .climb = tick >= flight.fast_fall_tick ? go_down : go_nowhere};
}

bool is_cue(const AirMove::Cue& cue, int tick, int ticks_past_top, const MoveRunner& runner) {
    if (tick >= cue.tick) return true;
    if (ticks_past_top == 0) return false;
    return ticks_past_top >= cue.ticks_past_top || (cue.wall && may_jump_from_wall(runner.player(), runner.tuning()));
}

}  // namespace

bool AirMove::play(MoveRunner& runner) const {
    const PlayerState& player = runner.player();
    runner.carry_at(carry_tilt);
    get_ready(*this, runner);

    int ticks_past_top = 0;
    for (int tick = 0; tick < longest_flight_ticks; ++tick) {
        const SourceIndex source_before = player.source;
        runner.tick(input_at(*this, tick, player));
        if (runner.is_over()) return false;
        if (player.dash.active()) continue;
        if (player.grounded() || player.on_ladder()) return false;

        ticks_past_top = is_past_top(player) ? ticks_past_top + 1 : 0;
        if (is_cue(until, tick, ticks_past_top, runner)) return true;
        if (tick < take_off_ticks) continue;

        // Where something new takes over, there is a new choice to make.
        const bool gravity_changed = player.source != source_before;
        const bool hit_pad = runner.just_happened(EventType::bounced) || runner.just_happened(EventType::teleported);
        if (gravity_changed || hit_pad || is_afloat(player)) return false;
    }
    return false;
}

AirMove jump_toward(double way) {
    return {.run_up_way = way, .jump_ticks = AirMove::full_jump, .way = way, .jumps_anew = true};
}

AirMove dash_along(Vec2 stick) {
    return {.way = stick.x, .dash = stick};
}

int ticks_to_top(const Player& tuning, const PlayerState& player) {
    constexpr double weakest_gravity = 100;  // Px/s². With none, an impulse would rise for ever.
    constexpr int fewest_ticks = 4;          // A third of this is still a tick.
    constexpr int most_ticks = 90;           // Turns that were timed by more would mostly come after the flight.

    const Jump& jump = tuning.jump;
    double seconds = 0;
    switch (jump.mode) {
        case JumpMode::curve: seconds = jump.duration; break;
        case JumpMode::acceleration: seconds = jump.speed / jump.deceleration; break;
        case JumpMode::impulse: seconds = jump.speed / std::max(player.weight, weakest_gravity); break;
    }
    return std::clamp(ticks_in(seconds), fewest_ticks, most_ticks);
}

double height_of_jump(const Player& tuning, const PlayerState& player) {
    if (tuning.jump.mode == JumpMode::curve) return tuning.jump.height;
    return tuning.jump.speed * ticks_to_top(tuning, player) * tick_seconds / 2;
}

}  // namespace apsis
