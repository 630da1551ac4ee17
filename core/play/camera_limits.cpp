#include "core/play/camera_limits.h"

#include "core/scene/following.h"

namespace apsis {

const Landmark* camera_zone_at(const Moment& moment) {
    const CompiledLevel& compiled = moment.compiled;
    const Frames& frames = moment.after.dynamic.frames;
    // The frames are as the tick ends, so the player is carried on to then.
    const Vec2 point = moment.player_carry().unmoved(moment.player_position());
    // Of two with one area, the first by id wins.
    const auto rank = [](const Landmark* zone) { return std::pair(zone->rest.half.x * zone->rest.half.y, zone); };
    const Landmark* smallest = nullptr;
    compiled.camera_zone_index.query(frames, Box::around(point, 0), [&](int index) {
        const Landmark* zone = &compiled.camera_zones[index];
        if (zone->box(frames).contains(point) && (!smallest || rank(zone) < rank(smallest))) smallest = zone;
    });
    return smallest;
}

CameraLimits::CameraLimits(const Moment& moment) {
    if (moment.after.player.room >= 0) room_ = moment.compiled.rooms[moment.after.player.room];
    if (const Landmark* zone = camera_zone_at(moment)) {
        zone_ = *zone;
        pin_ = zone->entity->as<CameraZone>()->pin;
        zoom_factor_ = zone->entity->as<CameraZone>()->zoom;
    }
    *this = carried_to(moment);
}

CameraLimits CameraLimits::carried_to(const Moment& moment) const {
    CameraLimits carried = *this;
    carried.room_shift_ = moment.shift(room_.frame);
    carried.zone_shift_ = moment.shift(zone_.frame);
    return carried;
}

Vec2 CameraLimits::pull_on(Vec2 target) const {
    const Pose zone = zone_shift_.moved(zone_.rest.pose);
    const Vec2 to_centre = zone.position - target;
    switch (pin_) {
        case CameraPin::across: return zone.turn * dot(to_centre, zone.turn);
        case CameraPin::height: return without(to_centre, zone.turn);
        case CameraPin::both: return to_centre;
        case CameraPin::none: break;
    }
    return {};
}

Camera CameraLimits::in_room(Camera camera) const {
    camera.centre = room_shift_.unmoved(camera.centre);
    camera.turn = room_shift_.unturned(camera.turn);
    return camera;
}

Vec2 CameraLimits::centre_for(const Camera& camera, Vec2 target) const {
    return room_shift_.moved(centre_in_room(in_room(camera), room(), room_shift_.unmoved(target)));
}

double CameraLimits::least_zoom(const Camera& camera) const {
    return room_.entity ? in_room(camera).zoom_within(room()) : 0;
}

}  // namespace apsis
