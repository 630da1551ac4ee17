#pragma once

#include "core/level/kinds.h"

namespace apsis {

/// The whole controller, for one tick.
struct Input {
    double move = 0;  ///< From -1 to 1 in the player's own frame: +1 is right when upright.
    bool jump = false;
    double aim = 0;  ///< A world angle, in degrees.
    bool grab = false;
    bool fire = false;
    Gun gun = Gun::red;
    bool resync = false;  ///< Rebuilds the props' physics before the tick.

    bool operator==(const Input&) const = default;
};

}  // namespace apsis
