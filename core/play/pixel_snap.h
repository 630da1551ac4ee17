#pragma once

#include "apsis/camera.h"
#include "core/scene/moment.h"

namespace apsis {

/// Keeps a camera to the pixels of the level's art, if that has a `camera_snap`.
///
/// A camera that is only rounded takes its steps at other times than the player does, who then shakes on screen. So the
/// player is drawn on the pixels too, and the camera steps with it, but never against the way that it is going.
class PixelSnap {
public:
    /// Puts the camera back where it would be with no snap, so that its easing goes on from there.
    void release(Camera& camera);
    /// Call once the camera has followed the player.
    void snap(Camera& camera, const Moment& moment);

    /// From where the player is to where it is drawn.
    Vec2 player_nudge() const { return player_nudge_; }

private:
    struct Held {
        Vec2 free;
        Vec2 snapped;
    };

    std::optional<Held> held_;
    Vec2 player_nudge_;
};

}  // namespace apsis
