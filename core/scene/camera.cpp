#include "apsis/camera.h"

#include <algorithm>
#include "core/scene/following.h"

namespace apsis {
namespace {

// How quickly the camera eases, a second. Turning is slowest, since a quick turn of the whole view is sickening. A room
// is slid to a little faster than the player is followed, so that the next one is in view before the player is far in.
constexpr double camera_turn_rate = 5;
constexpr double camera_follow_rate = 6;
constexpr double camera_room_rate = 8;

}  // namespace

void Camera::zoom_about(Vec2 screen, double new_zoom) {
    const Vec2 held = to_world(screen);
    zoom = std::clamp(new_zoom, least_zoom, most_zoom);
    centre += held - to_world(screen);
}

void Camera::frame(const Box& box, double max_zoom) {
    if (box.empty()) return;
    // The share of the view that the box may fill. More is left above and below, where a view has its buttons.
    constexpr Vec2 filled_share{0.92, 0.8};
    const Vec2 span = box.grown(1).size();  // A single point has a size too.
    const double fitting_zoom = std::min(filled_share.x * size.x / span.x, filled_share.y * size.y / span.y);
    centre = box.centre();
    zoom = std::clamp(fitting_zoom, least_zoom, max_zoom);
}

void Camera::follow(Vec2 position, Vec2 up, bool turning, double seconds, const Box& room) {
    turn_camera(*this, up, turning, seconds);
    const Vec2 goal = centre_in_room(*this, room, look_point(position, up));
    centre = lerp(centre, goal, eased(usual_follow_rate(room), seconds));
    if (room.empty()) leash_camera(*this, position);
}

double Camera::zoom_within(const Box& room) const {
    const Vec2 span = visible().size() * zoom;
    return std::min(std::max(span.x / room.size().x, span.y / room.size().y), most_zoom);
}

void turn_camera(Camera& camera, Vec2 up, bool turning, double seconds) {
    const Vec2 wanted_turn = turning ? right_of(up) : Vec2{1, 0};
    camera.turn = turned_toward(camera.turn, wanted_turn, eased(camera_turn_rate, seconds));
}

Vec2 look_point(Vec2 position, Vec2 up) {
    constexpr double look_above = 24;  // In px.
    return position + up * look_above;
}

Vec2 centre_in_room(const Camera& camera, const Box& room, Vec2 target) {
    if (room.empty()) return target;
    const Vec2 slack = (room.size() - camera.visible().size()) / 2;
    const Vec2 reach{std::max(slack.x, 0.0), std::max(slack.y, 0.0)};
    return Box{room.centre() - reach, room.centre() + reach}.nearest(target);
}

double usual_follow_rate(const Box& room) {
    return room.empty() ? camera_follow_rate : camera_room_rate;
}

void leash_camera(Camera& camera, Vec2 point) {
    constexpr double leash_share = 0.35;  // Of the view's shorter side.
    const double leash = leash_share * std::min(camera.size.x, camera.size.y) / camera.zoom;
    if (distance(camera.centre, point) > leash) camera.centre = point + normalized(camera.centre - point) * leash;
}

Vec2 turned_toward(Vec2 from, Vec2 to, double share) {
    const double whole_angle = angle_of(unrotated(to, from));
    return normalized(rotated(from, direction(whole_angle * share)), to);
}

}  // namespace apsis
