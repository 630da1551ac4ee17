#include "core/solver/moves/air_move.h"

#include <algorithm>

#include "core/sim/tick.h"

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

}  // namespace

void AirMove::operator()(MoveRunner& runner) const {
    runner.carry_at(carry_tilt);

    // A jump needs a new press, so a button that the last move left down must come up for a tick.
    const bool must_let_go = jump_ticks != no_jump && runner.player().grounded() && runner.state().last_input.jump;
    const int least_run_up = must_let_go ? 1 : 0;
    runner.repeat(std::max(run_up_ticks, least_run_up), {.move = run_up_way});

    for (int tick = 0; tick < longest_flight_ticks; ++tick) {
        const SourceIndex source_before = runner.player().source;
        const bool holds_jump = tick < jump_ticks && (tick == 0 || is_still_rising(runner.player()));
        runner.tick({.move = way_at(*this, tick), .jump = holds_jump});
        if (runner.is_over() || runner.player().grounded()) return;
        if (tick < take_off_ticks) continue;

        // Where something new takes over, there is a new choice to make.
        const bool gravity_changed = runner.player().source != source_before;
        const bool hit_pad = runner.just_happened(EventType::bounced) || runner.just_happened(EventType::teleported);
        if (gravity_changed || hit_pad) return;
    }
}

int ticks_to_top(const CompiledLevel& compiled, const PlayerState& player) {
    constexpr double weakest_gravity = 100;  // Px/s². With none, an impulse would rise for ever.
    constexpr int fewest_ticks = 4;          // A third of this is still a tick.
    constexpr int most_ticks = 90;           // Turns that were timed by more would mostly come after the flight.

    const Jump& jump = compiled.player.jump;
    double seconds = 0;
    switch (jump.mode) {
        case JumpMode::curve: seconds = jump.duration; break;
        case JumpMode::acceleration: seconds = jump.speed / jump.deceleration; break;
        case JumpMode::impulse: seconds = jump.speed / std::max(player.weight, weakest_gravity); break;
    }
    return std::clamp(ticks_in(seconds), fewest_ticks, most_ticks);
}

}  // namespace apsis
