#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// What the parts of one tick tell each other. None of it outlasts the tick.
struct TickContext {
    Vec2 player_from;        ///< Where the player's unbroken path in this tick began.
    bool props_move = true;  ///< False in a preview, where they only go with their parents.
    PropIndex pushed = no_prop;
    bool wires_changed = false;
    const Entity* killer = nullptr;
    bool spared = false;  ///< The player's grace has kept something from killing it.
    Spares* spares = nullptr;
};

}  // namespace apsis
