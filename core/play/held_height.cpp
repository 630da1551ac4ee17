#include "core/play/held_height.h"

#include <algorithm>

#include "apsis/camera.h"

namespace apsis {
namespace {

/// A wall counts too, so that the camera climbs a shaft with each jump from its sides.
bool has_new_footing(const State& state) {
    const bool jumps_from_wall = std::ranges::count(state.events, EventType::wall_jumped, &Event::type) > 0;
    return state.player.is_held_up() || jumps_from_wall;
}

Capsule shifted(Capsule body, const Shift& shift) {
    body.centre = shift.moved(body.centre);
    body.up = shift.turned(body.up);
    return body;
}

}  // namespace

void HeldHeight::notice(const State& state) {
    constexpr double same_way_up = 0.7;  // The cosine of 45°. After a sharper turn, the old height means nothing.
    const Capsule& body = state.player.body;
    const Frames& frames = state.dynamic.frames;
    const bool knows_last_place = body_ && carrier_ < std::ssize(frames.moves);
    const Capsule was = knows_last_place ? shifted(*body_, frames.shift(carrier_)) : body;
    carrier_ = state.player.carrier;
    body_ = shifted(body, frames.shift(carrier_).undone());
    rise_before_ = rise_;

    const bool takes_new_height = has_new_footing(state) || dot(was.up, body.up) < same_way_up;
    if (takes_new_height && rise_ == 0) return;
    const Vec2 mean_up = normalized(was.up + body.up, body.up);
    rise_ = std::max(rise_ + dot(body.centre - was.centre, mean_up), 0.0);
    if (!takes_new_height) return;
    to_catch_up_ += rise_;
    rise_before_ -= rise_;
    rise_ = 0;
}

void HeldHeight::ease(double seconds) {
    constexpr double catch_up_rate = 10;  // A second. Even a camera with no smoothing must not leap at a landing.
    to_catch_up_ *= 1 - eased(catch_up_rate, seconds);
}

double HeldHeight::rise(double blend) const {
    return std::lerp(rise_before_, rise_, blend) + to_catch_up_;
}

}  // namespace apsis
