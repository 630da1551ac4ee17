#pragma once

#include "core/solver/moves/air_move.h"

/// The standard moves of a player who has air jumps, dashes or wall jumps. Most are one leg, and forks join them. The
/// longest and the highest flights are whole moves, since forks are too coarse for a gap that allows no waste.
namespace apsis {

/// Each jump that the player can make where it is in the air: an air jump, or one from a wall.
void try_jumps_in_air(const Player& tuning, const PlayerState& player, const TryMove& try_move);

/// A dash in each direction, if the player has one left.
void try_dashes(const Player& tuning, const PlayerState& player, const TryMove& try_move);

/// The jump, and then every air jump and dash, timed in a few ways so as to get far.
void try_longest_flights(const Player& tuning, const AirMove& jump, int rise_ticks, const TryMove& try_move);

/// A jump, and then every air jump and dash, each at the top of the last.
void try_highest_flight(const Player& tuning, double way, const TryMove& try_move);

}  // namespace apsis
