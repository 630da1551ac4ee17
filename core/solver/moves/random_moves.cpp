#include "core/solver/moves/random_moves.h"

#include "core/solver/moves/air_move.h"
#include "core/solver/moves/equipment_moves.h"
#include "core/solver/moves/standard_moves.h"

// Each number is drawn in a statement of its own. C++ leaves the order within an expression to the compiler, and the
// search must be the same under all of them.
namespace apsis {
namespace {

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

    if (!from.player.grounded()) return 0;
    const bool pauses = one_in(noise, flights_per_pause);
    if (!pauses || !is_worth_waiting(compiled, from.dynamic)) return 0;
    const bool is_long = one_in(noise, pauses_per_long_one);
    return noise.below(is_long ? long_pause_ticks : short_pause_ticks);
}

}  // namespace

void try_random_moves(const CompiledLevel& compiled, const State& from, Noise& noise, const TryMove& try_move) {
    constexpr int flights = 6;  // About half the work of the standard moves.
    const int rise_ticks = ticks_to_top(compiled, from.player);
    for (int i = 0; i < flights; ++i) {
        AirMove flight = random_flight(noise, rise_ticks);
        if (!from.player.grounded()) flight.run_up_ticks = 0;
        const int pause_ticks = random_pause(compiled, from, noise);
        try_move([&](MoveRunner& runner) {
            runner.repeat(pause_ticks, {});
            flight(runner);
        });
    }
    if (from.dynamic.held != no_prop) {
        constexpr int aims = static_cast<int>(360 / carry_aim_step);
        const int aim = noise.below(aims);
        try_move(set_down_move(aim * carry_aim_step));
    }
}

}  // namespace apsis
