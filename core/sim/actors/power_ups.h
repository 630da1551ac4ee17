#pragma once

#include "core/sim/compiled_level.h"

/// A pickup that `grants` changes the player's tuning. Where two set one field, the one that was taken later counts.
namespace apsis {

/// The level's tuning with the grants of those landmarks, in order, and then the game's. Null if there are none.
std::shared_ptr<const GrantedTuning> granted_by(const CompiledLevel& compiled, std::vector<int> pickups,
                                                const Orders* orders = nullptr);

/// Works the tuning out again, from the same power-ups.
void regrant(const CompiledLevel& compiled, DynamicState& dynamic, Spares* spares = nullptr);

/// Call when the player's gait may have changed from that.
void fit_to_new_gait(const CompiledLevel& compiled, State& state, const Gait& old_gait);

/// Gives the player what a landmark grants, if anything.
void take_power_up(const CompiledLevel& compiled, State& state, int landmark, Spares* spares = nullptr);

/// Call this on a state whose level has been retuned.
void grant_again(const CompiledLevel& compiled, State& state);

}  // namespace apsis
