#pragma once

#include "apsis/moves.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// The player's moves at a moment of a run, for whatever shows or reports them.
MovesView moves_in(const CompiledLevel& compiled, const State& state);
/// The same for any walker that the player's controller moves.
MovesView moves_of(const CompiledLevel& compiled, const PlayerState& player, const Player& tuning,
                   const Input& last_input);

/// Its speed toward its right hand, as a share of its run speed, from -1 to 1.
double signed_share_of_run(const CompiledLevel& compiled, const State& state);

/// The velocity of a player who is off the ground, against its ladder if it holds one, and otherwise against the air.
Vec2 velocity_against_carrier(const CompiledLevel& compiled, const State& state);

}  // namespace apsis
