#pragma once

#include "core/sim/tick_context.h"

/// A player who comes back after dying has time to act. While its grace lasts, enemies do not kill it, and a platform
/// stalls on it. Hazards and deadly ground still kill, unless it has come back in one or right above one.
namespace apsis {

/// For a player who has just been put in its place.
Grace start_grace(const CompiledLevel& compiled, const State& state);

/// Counts one tick. The grace ends early once the player has got clear of the place, so that dying is no way past a
/// guard.
void run_down_grace(const Player& tuning, PlayerState& player, const TickContext& context);

}  // namespace apsis
