#pragma once

#include "core/play/camera_rig.h"
#include "core/scene/shapes.h"

namespace apsis {

/// What moves the camera: the dead zone, the look-ahead point, the held height and the zone in force. Each shows only
/// if the level uses it. `pixel` is the size in the world of one px on screen.
Shapes draw_camera_guides(const CameraRig& rig, const Camera& camera, const Moment& moment, double pixel);

}  // namespace apsis
