#include "apsis/camera.h"

#include <algorithm>

namespace apsis {
namespace {

constexpr double least_zoom = 0.001;
constexpr double most_zoom = 32;

}  // namespace

void Camera::zoom_about(Vec2 screen, double new_zoom) {
    const Vec2 held = to_world(screen);
    zoom = std::clamp(new_zoom, least_zoom, most_zoom);
    centre += held - to_world(screen);
}

void Camera::frame(const Box& box, double max_zoom) {
    if (box.empty()) return;
    const Vec2 span = box.grown(1).size();
    centre = box.centre();
    zoom = std::clamp(std::min(0.92 * size.x / span.x, 0.8 * size.y / span.y), least_zoom, max_zoom);
}

void Camera::follow(Vec2 position, Vec2 up, bool turning, double seconds, const Box& room) {
    turn = turned_toward(turn, turning ? right_of(up) : Vec2{1, 0}, eased(5, seconds));
    if (!room.empty()) {
        const Vec2 slack = (room.size() - visible().size()) / 2;
        const Vec2 reach{std::max(slack.x, 0.0), std::max(slack.y, 0.0)};
        centre = lerp(centre, Box{room.centre() - reach, room.centre() + reach}.nearest(position + up * 24),
                      eased(8, seconds));
        return;
    }
    centre = lerp(centre, position + up * 24, eased(6, seconds));
    // However fast it falls, the body stays well in view.
    const double leash = 0.35 * std::min(size.x, size.y) / zoom;
    if (distance(centre, position) > leash) centre = position + normalized(centre - position) * leash;
}

double Camera::zoom_within(const Box& room) const {
    const Vec2 span = visible().size() * zoom;
    return std::min(std::max(span.x / room.size().x, span.y / room.size().y), most_zoom);
}

Vec2 turned_toward(Vec2 from, Vec2 to, double share) {
    return normalized(rotated(from, direction(angle_of(unrotated(to, from)) * share)), to);
}

}  // namespace apsis
