#pragma once

#include <string>
#include <vector>

#include "core/analysis/replay.h"
#include "core/solver/quest.h"

namespace apsis {

/// A place that the player can get into, and from which no win was found, even by dying.
struct Trap {
    enum class Cause {
        place,       ///< There is no way out, as of a pit.
        planet,      ///< The same, on a planet.
        checkpoint,  ///< The player can die, and comes back at one from which there is no way on.
        prop,        ///< One is stuck, or lost.
        pickup,      ///< One that is needed has been left behind.
        signal,      ///< A switch is on, or off, for good, as when a door has shut.
        ledge,       ///< One has crumbled for good.
        power_up,    ///< One has done harm.
    };

    /// In px: the side of each square of the area.
    static constexpr double patch_size = 32;

    Cause cause = Cause::place;
    std::string title;   ///< A few words, as "No way out".
    std::string reason;  ///< A sentence.
    std::string
        entity;     ///< The id of what is to blame. A plain place has none: to mark that, put a marker over its area.
    Vec2 position;  ///< Of the player, as the replay ends.
    TargetPlace place;  ///< What to show, at rest: the player's place, or the prop's if that is to blame.
    /// The middles of the squares in which the player can then stand, at rest; or in which the prop can lie.
    std::vector<TargetPlace> area;
    Replay replay;  ///< A recording, from the spawn.
};

}  // namespace apsis
