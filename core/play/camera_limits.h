#pragma once

#include "core/scene/moment.h"

namespace apsis {

/// The zone that rules the camera at a moment: the smallest that holds the player. Null if none does.
const Landmark* camera_zone_at(const Moment& moment);

/// The room and the zone that limit where the camera looks, and where they have been carried. It reads nothing of the
/// level once it is made, so it may be kept across an edit.
class CameraLimits {
public:
    CameraLimits() = default;
    explicit CameraLimits(const Moment& moment);

    /// The same room and zone, at another moment of a run in the same level.
    CameraLimits carried_to(const Moment& moment) const;
    bool has_same_zone(const CameraLimits& other) const { return zone_.entity == other.zone_.entity; }
    bool has_same_room(const CameraLimits& other) const { return room_.entity == other.room_.entity; }
    bool pins() const { return pin_ != CameraPin::none; }
    double zoom_factor() const { return zoom_factor_; }
    /// At rest. It is empty if the player is in none.
    Box room() const { return room_.entity ? room_.rest.bounds() : Box{}; }

    /// From the target to where the zone's pin holds it.
    Vec2 pull_on(Vec2 target) const;
    /// The nearest centre to the target at which the view lies inside the room.
    Vec2 centre_for(const Camera& camera, Vec2 target) const;
    /// The least zoom at which the view fits inside the room; zero if there is none.
    double least_zoom(const Camera& camera) const;

private:
    /// The camera as the room sees it.
    Camera in_room(Camera camera) const;

    Landmark room_;
    Landmark zone_;
    Shift room_shift_;
    Shift zone_shift_;
    CameraPin pin_ = CameraPin::none;
    double zoom_factor_ = 1;
};

}  // namespace apsis
