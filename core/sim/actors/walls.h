#pragma once

#include "core/sim/compiled_level.h"

/// Sliding down walls, and jumping from them.
namespace apsis {

/// Feels for a wall beside the player at the end of a tick, and counts down what is left of the last one.
void note_wall(const CompiledLevel& compiled, PlayerState& player, const Player& tuning, const Gait& gait,
               const Surroundings& around);

/// False for a while after a wall jump.
inline bool can_steer(const PlayerState& player) {
    return player.wall.lock_ticks == 0;
}

/// Whether it presses against a wall that slows its fall.
bool slides_on_wall(const PlayerState& player, double move, const Player& tuning);

/// Whether it is beside a wall, or was within the coyote time.
bool may_jump_from_wall(const PlayerState& player, const Player& tuning);

/// Sends it away from the wall, and locks its steering. The rise is the jump's to give.
void push_off_wall(PlayerState& player, const Player& tuning);

}  // namespace apsis
