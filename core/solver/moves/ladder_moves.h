#pragma once

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// Climbs up and down, for a player who holds a ladder or could take one; and across it, and off at its sides.
void try_ladder_moves(const Player& tuning, const PlayerState& player, const TryMove& try_move);

}  // namespace apsis
