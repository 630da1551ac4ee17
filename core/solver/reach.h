#pragma once

#include <vector>

#include "core/sim/compiled_level.h"

namespace apsis {

class Visits;

/// What a search has been to.
struct Reach {
    struct Spot {
        Vec2 point;
        Vec2 normal;
        bool reached = false;
        bool is_on_ladder = false;  ///< Its normal then points across the ladder.
    };

    std::vector<Spot> surfaces;  ///< Along all the fixed or crumbling ground that can be stood on, and each ladder.
    double spacing = 0;          ///< Between them, in px.
    Names untouched;             ///< The ids of pickups, buttons, triggers, and enemies that are keys.
};

/// Finds the level's surfaces, of which none is reached yet.
Reach unexplored_reach(const CompiledLevel& compiled);

/// Brings it up to date with a search.
void update_reach(Reach& reach, const CompiledLevel& compiled, const Visits& visits);

}  // namespace apsis
