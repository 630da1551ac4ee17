#pragma once

#include "core/sim/compiled_level.h"

/// What the player could do next.
namespace apsis {

/// Whether the tuning lets a flight go on by an air jump, a dash or a wall jump.
inline bool has_air_moves(const Player& tuning) {
    return tuning.air_jumps > 0 || tuning.has_dash() || tuning.has_wall_jump();
}

/// Whether it stays where it is if the controls are left alone: on the ground, or on a ladder.
inline bool can_stay(const PlayerState& player) {
    return player.grounded() || player.on_ladder();
}

/// Whether a press would start a jump where there is no wall.
inline bool has_jump_left(const PlayerState& player, const Player& tuning) {
    return player.has_footing() || player.air_jumps_used < tuning.air_jumps;
}

/// Whether a press would start a dash, once any cooldown is over.
inline bool has_dash_left(const PlayerState& player, const Player& tuning) {
    return tuning.has_dash() && (player.has_footing() || player.dash.used_in_air < tuning.air_dashes);
}

/// Whether it is in the water, and not on its way out by a jump or a dash.
inline bool is_afloat(const PlayerState& player) {
    return player.swimming && !player.jump.active && !player.dash.active();
}

/// Whether it is in the air, and the last jump or dash has given all the height that it will.
bool is_past_top(const PlayerState& player);

/// Whether there is ground, water, a ladder or a wall from which it can start afresh.
bool has_foothold(const CompiledLevel& compiled, const State& state);

}  // namespace apsis
