#pragma once

#include "apsis/camera.h"

namespace apsis {

/// The backdrop's drift after a frame in which the camera has gone from `before` to `after`. See `draw_backdrop`.
///
/// Far things are upright on screen, so they must pass by the way that the camera goes on screen, and not in the level.
/// A run round a planet is then one long run past the hills. With a camera that never turns, the drift stays zero.
Vec2 drifted_backdrop(Vec2 drift, const Camera& before, const Camera& after, Vec2 origin);

}  // namespace apsis
