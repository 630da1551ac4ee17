#include "core/play/pixel_snap.h"

#include <algorithm>

#include "core/level/art/level_art.h"

namespace apsis {
namespace {

Vec2 on_pixels(Vec2 point, double pixel) {
    return Vec2{std::round(point.x / pixel), std::round(point.y / pixel)} * pixel;
}

/// What moves is not drawn on the pixels, so it would shake under a player who is.
bool is_riding(const PlayerState& player) {
    const bool is_on_what_moves =
        player.support && (player.support->slider != fixed_ground || player.support->prop != no_prop);
    return is_on_what_moves || player.carrier != no_frame;
}

/// Along one axis: goes from `held` to `wanted` only if that is the way that the free camera has `moved`.
double ratcheted(double held, double wanted, double free, double moved, double pixel) {
    constexpr double least_move = 1e-3;  // In px a frame. Less is the tail of an easing, or rounding noise.
    const bool is_left_behind = std::abs(held - free) > pixel;
    const bool goes_that_way = std::abs(moved) > least_move && (wanted - held) * moved > 0;
    return is_left_behind || goes_that_way ? wanted : held;
}

}  // namespace

void PixelSnap::release(Camera& camera) {
    // A game may have put its camera elsewhere since.
    if (held_ && held_->snapped != camera.centre) held_.reset();
    if (held_) camera.centre = held_->free;
}

void PixelSnap::snap(Camera& camera, const Moment& moment) {
    constexpr double most_tilt = 1e-4;  // A sine. Pixels that are turned further do not line up with the screen's.
    const double pixel = art_options_of(moment.compiled.level.settings()).camera_snap.value_or(0);
    const PlayerState& player = moment.after.player;
    const bool is_square = std::min(std::abs(camera.turn.x), std::abs(camera.turn.y)) < most_tilt;
    if (!(pixel > 0) || !is_square || is_riding(player)) {
        *this = {};
        return;
    }

    // By its feet, so that it stays on ground that lies on the pixels.
    const Vec2 feet = moment.player_position() - player.body.up * (player.body.half_axis + player.body.radius);
    const Vec2 free = camera.centre;
    player_nudge_ = on_pixels(feet, pixel) - feet;
    camera.centre = on_pixels(on_pixels(feet, pixel) + on_pixels(free - feet, pixel), pixel);
    if (held_) {
        const Vec2 moved = free - held_->free;
        camera.centre = {ratcheted(held_->snapped.x, camera.centre.x, free.x, moved.x, pixel),
                         ratcheted(held_->snapped.y, camera.centre.y, free.y, moved.y, pixel)};
    }
    held_ = Held{free, camera.centre};
}

}  // namespace apsis
