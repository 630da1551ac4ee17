#pragma once

#include "core/sim/state.h"

/// In all of these, a null entity is the player.
namespace apsis {

/// One point of one, unless the game has said otherwise.
Health health_of(const State& state, const Entity* entity);
Health& health_to_change(State& state, const Entity* entity);

/// Gives back all that it has lost.
void heal(State& state, const Entity* entity);

void run_down_safety(State& state);

}  // namespace apsis
