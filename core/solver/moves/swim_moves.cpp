#include "core/solver/moves/swim_moves.h"

#include "core/sim/surfaces/water.h"
#include "core/sim/tick.h"
#include "core/solver/moves/air_move.h"

namespace apsis {

void SwimMove::operator()(MoveRunner& runner) const {
    // Thick water takes long to cross. A swim that has got nowhere by then is against a wall.
    constexpr int longest_swim_ticks = 2 * ticks_per_second;
    const PlayerState& player = runner.player();
    const Vec2 start = player.body.centre;
    int strokes_left = strokes;
    int next_stroke_tick = first_stroke_tick;

    for (int tick = 0; tick < longest_swim_ticks; ++tick) {
        const bool can_press = strokes_left > 0 && !runner.state().last_input.jump;
        const bool leaps =
            can_press && !is_head_under_water(runner.compiled(), runner.state().dynamic.frames, player.body);
        if (leaps) {
            jump_toward(way)(runner);
            return;
        }
        const bool makes_stroke = can_press && tick >= next_stroke_tick;
        if (makes_stroke) {
            --strokes_left;
            next_stroke_tick = tick + ticks_between_strokes;
        }
        runner.tick({.move = way, .jump = makes_stroke});
        const bool has_sunk_to_ground = player.grounded() && strokes_left == 0;
        const bool has_gone_far_enough = distance(player.body.centre, start) >= length;
        if (runner.is_over() || !player.swimming || has_sunk_to_ground || has_gone_far_enough) return;
    }
}

void try_swimming(const TryMove& try_move) {
    for (const int strokes : {0, 1, AirMove::never}) {
        for (const double way : {go_right, go_left, go_nowhere}) try_move(SwimMove{.way = way, .strokes = strokes});
    }
}

}  // namespace apsis
