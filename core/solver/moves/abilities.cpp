#include "core/solver/moves/abilities.h"

#include "core/sim/actors/climbing.h"
#include "core/sim/actors/walls.h"

namespace apsis {

bool is_past_top(const PlayerState& player) {
    constexpr double rounding_noise = 1;  // Px/s. A level dash round a planet ends with a trace of upward speed.
    if (player.is_held_up() || player.dash.active()) return false;
    const double rising = dot(player.velocity, player.body.up);
    // A curve may hover at its top, and that time is worth having.
    const bool follows_curve = player.jump.active && player.jump.mode == JumpMode::curve;
    return follows_curve ? rising < -rounding_noise : rising < rounding_noise;
}

bool has_foothold(const CompiledLevel& compiled, const State& state) {
    return state.player.is_held_up() || may_jump_from_wall(state.player, compiled.player_in(state.dynamic)) ||
           could_take_ladder(compiled, state);
}

}  // namespace apsis
