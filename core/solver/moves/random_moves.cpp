#include "core/solver/moves/random_moves.h"

#include "core/sim/actors/walls.h"
#include "core/solver/moves/abilities.h"
#include "core/solver/moves/air_move.h"
#include "core/solver/moves/equipment_moves.h"
#include "core/solver/moves/swim_moves.h"
#include "core/solver/moves/waiting_moves.h"

// Each number is drawn in a statement of its own. C++ leaves the order within an expression to the compiler, and the
// search must be the same under all of them.
namespace apsis {
namespace {

/// A long wait costs as much as several expansions.
constexpr int expansions_per_long_wait = 16;

bool one_in(Noise& noise, int chances) {
    const int draw = noise.below(chances);
    return draw == 0;
}

/// Left, right or neither.
double random_way(Noise& noise) {
    const int draw = noise.below(3);
    return draw - 1;
}

/// `usual`, but one time in `chances` any way.
double mostly(double usual, int chances, Noise& noise) {
    const bool strays = one_in(noise, chances);
    if (!strays) return usual;
    return random_way(noise);
}

/// Half are full jumps, since those get furthest. The rest are cut short, or are falls.
int random_jump_ticks(Noise& noise, int rise_ticks) {
    const int cut_short = 1 + noise.below(rise_ticks);
    const int quarter = noise.below(4);
    if (quarter == 0) return AirMove::no_jump;
    if (quarter == 1) return cut_short;
    return AirMove::full_jump;
}

/// Mostly overhead, and otherwise level on one side, to get the prop through a low gap.
double random_carry_tilt(Noise& noise) {
    const double side = random_way(noise);
    const bool stays_overhead = one_in(noise, 2);
    return stays_overhead ? 0 : 90 * side;
}

AirMove random_flight(Noise& noise, int rise_ticks) {
    constexpr int run_up_choices = 14;  // Ticks: a few strides, to take off from between the search's own states.
    constexpr int run_up_strays = 5;    // One run-up in so many need not go the way of the flight.
    constexpr int take_off_strays = 4;  // And one take-off in so many.
    constexpr int rises_to_first = 3;   // A flight is about two rises long, so a third of them land before any turn.
    constexpr int rises_to_second = 2;  // After the first.

    const bool goes_left = one_in(noise, 2);
    const double way = goes_left ? go_left : go_right;
    AirMove flight;
    flight.first_turn.tick = noise.below(rises_to_first * rise_ticks);
    flight.run_up_ticks = noise.below(run_up_choices);
    flight.run_up_way = mostly(way, run_up_strays, noise);
    flight.jump_ticks = random_jump_ticks(noise, rise_ticks);
    flight.way = mostly(way, take_off_strays, noise);
    flight.first_turn.way = random_way(noise);
    flight.second_turn.tick = flight.first_turn.tick + 1 + noise.below(rises_to_second * rise_ticks);
    flight.second_turn.way = random_way(noise);
    flight.carry_tilt = random_carry_tilt(noise);
    return flight;
}

/// How long to stand before a flight, so as to meet what moves at another point of its round.
int random_pause(const CompiledLevel& compiled, const State& from, Noise& noise) {
    constexpr int flights_per_pause = 3;
    constexpr int pauses_per_long_one = 4;
    constexpr int short_pause_ticks = 40;  // For an enemy to pass.
    constexpr int long_pause_ticks = 400;  // For a platform to come back.

    if (!can_stay(from.player)) return 0;
    const bool pauses = one_in(noise, flights_per_pause);
    if (!pauses || !is_worth_waiting(compiled, from)) return 0;
    const bool is_long = one_in(noise, pauses_per_long_one);
    return noise.below(is_long ? long_pause_ticks : short_pause_ticks);
}

/// One of the eight, and mostly toward `heading` and not down.
Vec2 random_dash_stick(Noise& noise, double heading) {
    constexpr int dash_strays = 2;
    const double way = mostly(heading, dash_strays, noise);
    const bool leans_up = one_in(noise, 2);
    const double climb = mostly(leans_up ? go_up : go_nowhere, dash_strays, noise);
    return way == go_nowhere && climb == go_nowhere ? Vec2{heading, climb} : Vec2{way, climb};
}

/// Mostly some time after the top, which wastes nothing of the last leg; and otherwise early, as under a low roof.
AirMove::Cue random_cue(Noise& noise, int rise_ticks) {
    constexpr int cues_per_early_one = 4;
    const int ticks = noise.below(rise_ticks * 3 / 2);
    const bool is_early = one_in(noise, cues_per_early_one);
    if (is_early) return {.tick = ticks, .wall = true};
    return {.ticks_past_top = ticks, .wall = true};
}

/// A jump or a dash that the player can make now, or else only steering as far as a wall.
AirMove random_leg(const MoveRunner& runner, Noise& noise, double heading, int rise_ticks) {
    constexpr int leg_strays = 4;  // One leg in so many need not steer the way of the flight.
    constexpr int jumps_per_short_one = 5;
    const PlayerState& player = runner.player();
    const bool is_at_wall = may_jump_from_wall(player, runner.tuning());
    const bool can_jump = is_at_wall || has_jump_left(player, runner.tuning());
    const bool can_dash = has_dash_left(player, runner.tuning());

    const double way = mostly(heading, is_at_wall ? 1 : leg_strays, noise);
    const bool prefers_dash = one_in(noise, player.is_held_up() ? leg_strays : 2);
    AirMove leg{.until = {.wall = true}};
    if (can_dash && (prefers_dash || !can_jump)) {
        leg = dash_along(random_dash_stick(noise, heading));
    } else if (can_jump) {
        leg = jump_toward(way);
        const bool is_short = one_in(noise, jumps_per_short_one);
        if (is_short) leg.jump_ticks = 1 + noise.below(rise_ticks);
    }
    if (can_jump || can_dash) leg.until = random_cue(noise, rise_ticks);
    leg.way = way;
    const bool turns = one_in(noise, leg_strays);
    if (turns) {
        leg.first_turn.tick = noise.below(rise_ticks);
        leg.first_turn.way = random_way(noise);
    }
    return leg;
}

/// A run-up, and then leg after leg until the player comes down.
void fly_random_chain(MoveRunner& runner, Noise& noise, int rise_ticks) {
    constexpr int most_legs = 8;
    constexpr int longest_run_up = 14;  // Ticks.
    const bool goes_left = one_in(noise, 2);
    const double heading = goes_left ? go_left : go_right;
    const int run_up_ticks = noise.below(longest_run_up);
    runner.repeat(run_up_ticks, {.move = heading});
    for (int legs = 0; legs < most_legs; ++legs) {
        const bool is_in_mid_air = random_leg(runner, noise, heading, rise_ticks).play(runner);
        if (!is_in_mid_air) return;
    }
}

SwimMove random_swim(Noise& noise) {
    constexpr int most_strokes = 4;
    constexpr int longest_glide = 60;  // Ticks. Strokes that are further apart no longer keep the depth.
    constexpr int longest_swim = 160;  // Px.
    SwimMove swim;
    swim.way = random_way(noise);
    swim.strokes = noise.below(most_strokes + 1);
    swim.first_stroke_tick = noise.below(longest_glide / 2);
    swim.ticks_between_strokes = 2 + noise.below(longest_glide);
    swim.length = 1 + noise.below(longest_swim);
    return swim;
}

void try_random_flight(const CompiledLevel& compiled, const State& from, Noise& noise, const TryMove& try_move) {
    constexpr int flights_per_fast_fall = 3;
    const Player& tuning = compiled.player_in(from.dynamic);
    const int rise_ticks = ticks_to_top(tuning, from.player);
    AirMove flight = random_flight(noise, rise_ticks);
    if (!from.player.is_held_up()) flight.run_up_ticks = 0;
    if (tuning.fast_fall_speed) {
        const bool falls_fast = one_in(noise, flights_per_fast_fall);
        if (falls_fast) flight.fast_fall_tick = noise.below(2 * rise_ticks);
    }
    const int pause_ticks = random_pause(compiled, from, noise);
    try_move([&](MoveRunner& runner) {
        runner.repeat(pause_ticks, {});
        flight(runner);
    });
}

/// For one who stands near something that goes round.
void try_random_timing(Noise& noise, const TryMove& try_move) {
    constexpr int longest_pause = 64;  // Ticks. Later moments are states of their own.
    constexpr int longest_run = 150;   // Ticks.
    for (const double way : {go_right, go_left}) {
        const int pause_ticks = noise.below(longest_pause);
        const int run_ticks = 1 + noise.below(longest_run);
        try_move(timed_run_move(pause_ticks, way, run_ticks));
    }
    // Two things that go round at their own rates may take many rounds to meet.
    const bool watches = one_in(noise, expansions_per_long_wait);
    if (watches) try_move(watch_move(noise.below(longest_wait_ticks)));
}

}  // namespace

void try_random_moves(const CompiledLevel& compiled, const State& from, Noise& noise, const TryMove& try_move) {
    constexpr int tries = 6;  // Of each sort. That many flights are half the standard moves' work.
    const Player& tuning = compiled.player_in(from.dynamic);
    const int rise_ticks = ticks_to_top(tuning, from.player);
    for (int i = 0; i < tries; ++i) {
        try_random_flight(compiled, from, noise, try_move);
        if (has_air_moves(tuning)) try_move([&](MoveRunner& runner) { fly_random_chain(runner, noise, rise_ticks); });
        if (is_afloat(from.player)) try_move(random_swim(noise));
    }
    if (from.player.grounded() && living_keys(compiled, from.dynamic) > 0) {
        const bool waits = one_in(noise, expansions_per_long_wait);
        if (waits) try_move(wait_for_key_to_die);
    }
    if (can_stay(from.player) && ticks_in_a_round(compiled, from) > 0) try_random_timing(noise, try_move);
    if (from.dynamic.held != no_prop) {
        constexpr int aims = static_cast<int>(360 / carry_aim_step);
        const int aim = noise.below(aims);
        try_move(set_down_move(aim * carry_aim_step));
    }
}

}  // namespace apsis
