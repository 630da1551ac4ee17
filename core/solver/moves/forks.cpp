#include "core/solver/moves/forks.h"

#include "core/sim/actors/climbing.h"
#include "core/sim/actors/walls.h"
#include "core/solver/moves/abilities.h"

namespace apsis {

bool ForkFinder::follow(const CompiledLevel& compiled, const State& state) {
    // At the top, and then each fifth of a second. A usual jump is back at its own height by the third.
    constexpr int ticks_between_forks = 11;
    // A long fall is mostly into a pit, so it gets more forks only when the search goes on from the last of these.
    constexpr int forks_in_a_fall = 3;

    const Player& tuning = compiled.player_in(state.dynamic);
    if (compiled.ladders.empty() && !has_air_moves(tuning)) return false;

    const PlayerState& player = state.player;
    const bool is_at_ladder = could_take_ladder(compiled, state);
    const bool is_at_wall = may_jump_from_wall(player, tuning);
    const bool has_arrived = (is_at_ladder && !was_at_ladder_) || (is_at_wall && !was_at_wall_);
    was_at_ladder_ = is_at_ladder;
    was_at_wall_ = is_at_wall;
    ticks_past_top_ = is_past_top(player) ? ticks_past_top_ + 1 : 0;
    if (has_arrived) return true;

    if (ticks_past_top_ % ticks_between_forks != 1) return false;
    const bool has_move_left = player.air_jumps_used < tuning.air_jumps || has_dash_left(player, tuning);
    return is_at_wall || (has_move_left && ticks_past_top_ < forks_in_a_fall * ticks_between_forks);
}

}  // namespace apsis
