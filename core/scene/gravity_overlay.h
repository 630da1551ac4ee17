#pragma once

#include "apsis/camera.h"
#include "core/scene/shapes.h"
#include "core/sim/gravity/gravity_field.h"

namespace apsis {

/// Arrows about `spacing` screen px apart, along the pull, longer where it is stronger, and in the colour of the
/// dominant source. They keep their places in the world as the view pans.
Shapes draw_gravity(const GravityField& field, const SourcesOff& off, const Camera& camera, double spacing,
                    const Frames& frames = {});

}  // namespace apsis
