#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Starts the rise. The player's velocity is what it takes from the ground: its sideways speed, and its support's.
void start_jump(PlayerState& player, const Jump& jump);

/// Cuts the rise short, once, if the button is no longer held.
void release_jump(PlayerState& player, const Jump& jump);

/// Whether the jump, and not gravity, moves the player.
bool is_guided(const JumpState& jump);

/// One tick of a guided jump, along up.
struct Rise {
    double distance = 0;
    double speed = 0;    ///< At the end.
    double seconds = 0;  ///< How much of the tick the jump lasted. Gravity has the rest.
};

Rise guided_rise(PlayerState& player, const Player& tuning);

}  // namespace apsis
