#pragma once

#include "core/sim/turn.h"

namespace apsis {

/// One tick of the player's own motion: jumping, walking or flying, and then turning to its new up.
void move_player(const World& world, State& state, const Input& input, Turn& turn);

}  // namespace apsis
