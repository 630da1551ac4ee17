#pragma once

#include <vector>

#include "core/level/level.h"

namespace apsis {

/// A stretch of an outline. What it is the outline of lies at its right hand, so a whole one runs clockwise.
struct Rim {
    Points points;
    bool closed = false;
};

/// The edges of a piece of ground, and how far in from them something may be drawn.
struct GroundRims {
    std::vector<Rim> rims;
    double depth = 0;
};

/// None for a tile layer, or for what is no ground.
GroundRims rims_of(const Entity& entity, const Settings& settings);

/// Places along a rim, about `spacing` apart and clear of its corners. In each, x leads on and y leads inward. They
/// are `moved` px further on, as on a belt. A rim of great length gets them further apart.
std::vector<Pose> places_along(const Rim& rim, double spacing, double moved = 0);

}  // namespace apsis
