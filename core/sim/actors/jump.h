#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Starts the rise. The player's velocity is what it takes from the ground: its sideways speed, and its support's.
/// `run_share` is how much of the run bonus it has earned.
void start_jump(PlayerState& player, const Jump& jump, double run_share);

/// Lets go of the ground or the ladder, and uses up the press and the coyote time.
void leave_footing(PlayerState& player);

/// Cuts the rise short, once, if the button is no longer held.
void release_jump(PlayerState& player, const Jump& jump);

/// Whether the jump, and not gravity, moves the player.
bool is_guided(const JumpState& jump);

/// How far along its curve a jump is. After a cut, that runs ahead of the time that it has lasted.
double curve_seconds(const JumpState& state, const Jump& jump);

/// One tick of a guided jump, along up.
struct Rise {
    double distance = 0;
    double speed = 0;    ///< At the end.
    double seconds = 0;  ///< How much of the tick the jump lasted. Gravity has the rest.
};

Rise guided_rise(PlayerState& player, const Jump& jump, double fastest_fall);

}  // namespace apsis
