#include "core/sim/actors/moves.h"

#include <algorithm>

#include "core/sim/actors/walls.h"

namespace apsis {

MovesView moves_in(const CompiledLevel& compiled, const State& state) {
    return moves_of(compiled, state.player, compiled.player_in(state.dynamic), state.last_input);
}

MovesView moves_of(const CompiledLevel& compiled, const PlayerState& player, const Player& tuning,
                   const Input& last_input) {
    const bool is_falling = dot(player.velocity, player.body.up) < 0;
    return {.facing = player.facing < 0 ? -1 : 1,
            .wall_side = player.wall.touching ? player.wall.side : 0,
            .wall_sliding = is_falling && !player.dash.active() && slides_on_wall(player, last_input.move, tuning),
            .dashing = player.dash.active(),
            .climbing = player.on_ladder(),
            .swimming = player.swimming,
            .air_jumps_left = std::max(tuning.air_jumps - player.air_jumps_used, 0),
            .air_dashes_left = tuning.has_dash() ? std::max(tuning.air_dashes - player.dash.used_in_air, 0) : 0,
            .can_dash = tuning.has_dash(),
            .can_climb = !compiled.ladders.empty(),
            .can_fall_fast = tuning.fast_fall_speed.has_value()};
}

Vec2 velocity_against_carrier(const CompiledLevel& compiled, const State& state) {
    const PlayerState& player = state.player;
    const FrameIndex air = compiled.air_frame(player);
    const FrameIndex carrier = player.on_ladder() ? player.carrier : air;
    return state.dynamic.frames.converted(player.velocity, air, carrier, player.body.centre);
}

double signed_share_of_run(const CompiledLevel& compiled, const State& state) {
    const PlayerState& player = state.player;
    const double sideways =
        player.grounded() ? player.speed : dot(velocity_against_carrier(compiled, state), right_of(player.body.up));
    return std::clamp(sideways / std::max(compiled.player_in(state.dynamic).run_speed, 1.0), -1.0, 1.0);
}

}  // namespace apsis
