#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/level/level.h"

namespace apsis::advising {

/// In px: how far inside some ground a point must be to be surely in its cell.
constexpr double just_inside = 2;

/// Moving one face of some ground: a ledge's top, the side of a gap, or a roof. All is as at rest.
struct Push {
    Vec2 near;    ///< The face is the nearest to this point, which is just inside a ledge, or under a roof.
    Vec2 facing;  ///< Roughly, its normal.
    Vec2 way;     ///< That normal, or the opposite.
    Vec2 limit;   ///< The face need never go past this point.
    /// Where the player stands, if that is on the same piece of ground. The piece is then never moved whole.
    std::optional<Vec2> stand;

    bool is_outward() const { return dot(facing, way) > 0; }
};

/// A push that can be made by any whole number of steps.
struct PushedGround {
    std::function<std::optional<Level>(int)> by;
    Vec2 step;  ///< One px, or one cell.
    int most = 0;
    std::string face;  ///< Tells the faces of one entity apart.
};

}  // namespace apsis::advising
