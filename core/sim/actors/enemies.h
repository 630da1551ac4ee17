#pragma once

#include "core/sim/turn.h"

namespace apsis {

void start_enemies(const World& world, Things& things);

/// Walks each enemy for one tick. One that touches the player kills it.
void move_enemies(const World& world, State& state, Turn& turn);

}  // namespace apsis
