#include "core/solver/moves/chained_moves.h"

#include <algorithm>

#include "core/sim/actors/walls.h"
#include "core/solver/moves/abilities.h"

namespace apsis {
namespace {

/// Of one flight. A player who has more moves than this goes on from a fork.
constexpr int most_chained_legs = 12;

bool has_chains(const Player& tuning) {
    return tuning.air_jumps > 0 || (tuning.has_dash() && tuning.air_dashes > 0);
}

/// Plays `leg`, and then spends all the dashes and air jumps, each when the player has fallen for `falling_ticks`. The
/// two take turns, so that a jump passes the time of a dash's cooldown.
Move chain_move(const AirMove& first_leg, Vec2 dash_stick, int falling_ticks) {
    return [=](MoveRunner& runner) {
        AirMove leg = first_leg;
        for (int legs = 0; legs < most_chained_legs; ++legs) {
            leg.until.ticks_past_top = falling_ticks;
            const bool is_in_mid_air = leg.play(runner);
            if (!is_in_mid_air) return;

            const bool can_jump = has_jump_left(runner.player(), runner.tuning());
            const bool can_dash = has_dash_left(runner.player(), runner.tuning());
            if (!can_jump && !can_dash) break;
            const bool dashes = can_dash && !(leg.dash && can_jump);
            leg = dashes ? dash_along(dash_stick) : jump_toward(first_leg.way);
            leg.way = first_leg.way;
        }
        AirMove{.way = first_leg.way}(runner);
    };
}

enum class WallClimb { across_shaft, up_one_wall };

/// Jumps from wall to wall, each time at the top, for as long as that gains height. One jump up a single wall may gain
/// too little for the search to tell, so it takes several to make a move.
Move wall_climb_move(WallClimb climb) {
    constexpr double height_of_a_move = 96;  // Px.
    // Px. The wall is met a tick sooner or later each time, so one jump of a climb that gains on the whole may lose.
    constexpr double worst_setback = 12;
    constexpr int most_jumps = 32;
    return [climb](MoveRunner& runner) {
        double height = 0;
        double best_height = 0;
        for (int legs = 0; legs < most_jumps && height < height_of_a_move; ++legs) {
            const PlayerState& player = runner.player();
            const Vec2 start = player.body.centre;
            AirMove leg = jump_toward(climb == WallClimb::up_one_wall ? player.wall.side : -player.wall.side);
            leg.until.wall = true;
            const bool is_at_wall = leg.play(runner);
            height += dot(player.body.centre - start, player.body.up);
            best_height = std::max(best_height, height);
            if (!is_at_wall || height < best_height - worst_setback) return;
        }
    };
}

void try_wall_jumps(const PlayerState& player, const TryMove& try_move) {
    try_move(wall_climb_move(WallClimb::across_shaft));
    try_move(wall_climb_move(WallClimb::up_one_wall));
    try_move(jump_toward(go_nowhere));

    AirMove hop = jump_toward(-player.wall.side);
    hop.jump_ticks = AirMove::tapped_jump;
    try_move(hop);
}

}  // namespace

void try_jumps_in_air(const Player& tuning, const PlayerState& player, const TryMove& try_move) {
    if (may_jump_from_wall(player, tuning)) {
        try_wall_jumps(player, try_move);
    } else if (has_jump_left(player, tuning)) {
        for (const double way : {go_right, go_left, go_nowhere}) try_move(jump_toward(way));
    }
}

void try_dashes(const Player& tuning, const PlayerState& player, const TryMove& try_move) {
    if (!has_dash_left(player, tuning)) return;
    for (const double climb : {go_nowhere, go_up, go_down}) {
        if (climb == go_down && player.grounded()) continue;
        for (const double way : {go_right, go_left, go_nowhere}) {
            if (way != go_nowhere || climb != go_nowhere) try_move(dash_along({way, climb}));
        }
    }
}

void try_longest_flights(const Player& tuning, const AirMove& jump, int rise_ticks, const TryMove& try_move) {
    if (!has_chains(tuning)) return;
    // A flight is longest when all its falls are alike. They are short if it must end high, and long if low.
    for (const int falling_ticks : {rise_ticks / 3, rise_ticks * 2 / 3, rise_ticks}) {
        try_move(chain_move(jump, {jump.way, go_nowhere}, falling_ticks));
        if (tuning.has_dash()) try_move(chain_move(jump, {jump.way, go_up}, falling_ticks));
    }
}

void try_highest_flight(const Player& tuning, double way, const TryMove& try_move) {
    if (has_chains(tuning)) try_move(chain_move(jump_toward(way), {go_nowhere, go_up}, 1));
}

}  // namespace apsis
