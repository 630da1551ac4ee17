#pragma once

#include "core/play/camera_limits.h"

namespace apsis {

/// Takes a camera along with what carries the player, so that its easing has only the player's own move to follow.
///
/// The camera is moved by as much as carrying has moved its goal. So it stays where a fixed room or pin holds it, and
/// goes with one that is carried. When the carrier changes, the camera keeps its speed, and comes to the new one's.
class CameraRide {
public:
    /// Whether it has held on in the last frame, in the level of this moment.
    bool holds_in(const Moment& moment) const;
    /// Call as a frame begins. Returns what carrying has done since the last to the points that go with the player.
    Shift carry(Camera& camera, const Moment& moment, bool turning, double seconds);
    /// Call as it ends, with the point that the camera would look at but for the limits.
    void hold_on(const Moment& moment, const CameraLimits& limits, Vec2 target);

private:
    struct Hold {
        std::size_t frames = 0;  ///< How many the level has.
        FrameIndex carrier = no_frame;
        Shift shift;  ///< The carrier's.
        CameraLimits limits;
        Vec2 player;
        Vec2 target;
    };

    void slip(Camera& camera, const Moment& moment, Vec2 velocity, double seconds);

    std::optional<Hold> hold_;
    bool has_changed_hold_ = false;
    Vec2 velocity_;  ///< At which the camera was last carried.
    Vec2 slip_;      ///< What is left of its velocity from earlier carriers.
};

}  // namespace apsis
