#pragma once

#include <optional>

#include "core/play/camera_ride.h"
#include "core/play/held_height.h"

namespace apsis {

/// Whether the level's camera differs from the usual one, by a field of the player or by a zone.
bool has_tuned_camera(const CompiledLevel& compiled, const State& state);

/// Moves a camera after the player, as the player's camera fields and the level's zones ask. With none of those, it
/// does just what `Camera::follow` does.
///
/// The camera's subject starts at the player, and passes through each setting in turn: it is lowered to the held
/// height, drags the dead zone's middle, is led ahead, and is pinned by a zone. The camera then eases toward it.
/// All of that happens as the player's carrier sees it.
class CameraRig {
public:
    /// Call after each tick, so that no landing falls between two frames.
    void notice_tick(const State& state);
    /// Call when the run goes on in an edited level, whose frames are not the old ones.
    void notice_edit();
    /// One frame. `up` is the player's as it is shown. The camera heads for `zoom`, times the zone's, unless a room is
    /// too small for that.
    void follow(Camera& camera, const Moment& moment, Vec2 up, double zoom, bool turning, double seconds);

    /// What the zones multiply the zoom by, as far as that has eased.
    double zoom_factor() const { return zoom_factor_; }
    /// The point of the held height that lies under the player, or the player's place if no height is held.
    Vec2 held_point() const { return held_point_; }
    Vec2 dead_zone_centre() const { return dead_zone_centre_.value_or(held_point_); }
    Vec2 look_ahead_point() const { return dead_zone_centre() + lead_; }

private:
    void ease_zoom(Camera& camera, double zoom, const CameraLimits& limits, double seconds);
    void drag_dead_zone(const Camera& camera, Vec2 size);
    void ease_lead(const Camera& camera, const Moment& moment, Vec2 up, double seconds);
    /// How far the zones move the target.
    Vec2 ease_pin(const CameraLimits& limits, Vec2 target, double seconds);

    CameraRide ride_;
    HeldHeight height_;
    Vec2 held_point_;
    std::optional<Vec2> dead_zone_centre_;  ///< None at the start, and after the player has been moved at once.
    double lead_share_ = 0;                 ///< Of the look-ahead, from -1 to 1 toward the player's right hand.
    Vec2 lead_;
    CameraLimits limits_;  ///< Those of the last frame.
    Vec2 pin_slack_;       ///< What is left of the target's leap when the pin last changed.
    double zoom_factor_ = 1;
    int tick_ = 0;
};

}  // namespace apsis
