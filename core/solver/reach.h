#pragma once

#include <vector>

#include "core/sim/compiled_level.h"

namespace apsis {

class Visits;

/// What a search has been to.
struct Reach {
    struct Spot {
        Vec2 point;  ///< At rest.
        Vec2 normal;
        bool reached = false;
        bool is_on_ladder = false;  ///< Its normal then points across the ladder.
        FrameIndex frame = no_frame;
    };

    /// Along each ladder, and all the ground but sliders that can be stood on when the level starts.
    std::vector<Spot> surfaces;
    double spacing = 0;  ///< Between them, in px.
    Names untouched;     ///< The ids of pickups, buttons, triggers, and enemies that are keys.
};

/// Finds the level's surfaces, of which none is reached yet.
Reach unexplored_reach(const CompiledLevel& compiled);

/// Brings it up to date with a search.
void update_reach(Reach& reach, const CompiledLevel& compiled, const Visits& visits);

}  // namespace apsis
