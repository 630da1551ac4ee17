#pragma once

#include "core/sim/terrain/surroundings.h"
#include "core/sim/walker/walker.h"

/// Getting up and down steps. A step's height is measured between the points that are stood on, since a round foot
/// rises by less than the step that it rests on the corner of. `forward` is a unit vector square to up.
namespace apsis {

struct Stance {
    Capsule body;
    Contact support;
};

/// Whether a corner that the foot could roll onto is the top of a step that is too high.
bool is_high_step(const Stance& from, const Contact& corner, const Gait& gait, const Surroundings& around);

/// Where the body would stand after climbing what blocks it.
std::optional<Stance> step_up(const Stance& from, Vec2 forward, const Gait& gait, const Surroundings& around);

/// Where the body would stand after clearing the corner that it is on. Nothing if it would fall.
std::optional<Stance> step_down(const Stance& from, Vec2 forward, const Gait& gait, const Surroundings& around);

}  // namespace apsis
