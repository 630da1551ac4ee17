#pragma once

#include "apsis/camera.h"

/// The steps of `Camera::follow`, which a tuned camera shares.
namespace apsis {

/// Eases the turn toward the body's up if `turning`, and otherwise toward the level's.
void turn_camera(Camera& camera, Vec2 up, bool turning, double seconds);

/// The camera looks a little above a body, where its jumps go.
Vec2 look_point(Vec2 position, Vec2 up);

/// The nearest centre to the target at which the view lies inside the room. An empty room holds everything.
Vec2 centre_in_room(const Camera& camera, const Box& room, Vec2 target);

/// How quickly the camera follows unless it is tuned, a second.
double usual_follow_rate(const Box& room);

/// Drags the camera along, so that the point stays well in view however fast it moves.
void leash_camera(Camera& camera, Vec2 point);

}  // namespace apsis
