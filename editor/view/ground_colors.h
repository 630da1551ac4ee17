#pragma once

#include "apsis/camera.h"
#include "core/level/level.h"
#include "core/scene/shapes.h"

/// A level coloured by what its ground does to the player, whatever it looks like.
namespace apsis {

/// In the order in which they are painted.
enum class GroundSort { water, solid, ice, one_way, ladder, deadly };

Color color_of(GroundSort sort);

/// They go over a picture of the level that the camera shows, and dim the rest of it.
Shapes ground_colors(const Level& level, const Camera& camera);

}  // namespace apsis
