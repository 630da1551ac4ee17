#pragma once

#include "apsis/camera.h"
#include "core/scene/shapes.h"

namespace apsis {

/// A nebula and three depths of stars, which drift slower than the level.
Shapes draw_sky(const Camera& camera);

}  // namespace apsis
