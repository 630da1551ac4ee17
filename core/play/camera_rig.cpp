#include "core/play/camera_rig.h"

#include <algorithm>

#include "core/analysis/trail.h"
#include "core/scene/following.h"
#include "core/sim/actors/moves.h"

namespace apsis {
namespace {

// How quickly each part eases, a second. The lead is slowest, or each turn of the player would swing the view.
constexpr double zoom_rate = 10;
constexpr double zone_rate = 4;
constexpr double lead_rate = 3;

// Shares of the view's size, from its centre. No setting aims the camera so that the player is further out than the
// first, and however far the camera lags, the player is never further out than the second.
constexpr double furthest_aim = 0.38;
constexpr double furthest_lag = 0.45;

/// Rewinding goes back by a few ticks at a time. A longer step is a seek, which the player did not travel.
constexpr int longest_tick_step = 8;

Box centred_box(Vec2 half) {
    return {-half, half};
}

/// The nearest offset that is within a box whose sides run as the screen's do.
Vec2 within_on_screen(const Camera& camera, Vec2 offset, Vec2 half) {
    const Vec2 on_screen = unrotated(offset, camera.turn);
    const Box box = centred_box(half);
    return box.contains(on_screen) ? offset : rotated(box.nearest(on_screen), camera.turn);
}

/// Hurries the camera toward its goal, but never past that, by as much as keeps the player in view.
void keep_in_view(Camera& camera, Vec2 position, Vec2 goal) {
    const Vec2 player = unrotated(position - camera.centre, camera.turn);
    const Vec2 out_of_view = player - centred_box(camera.size * (furthest_lag / camera.zoom)).nearest(player);
    const Box way_to_goal = Box::between({}, unrotated(goal - camera.centre, camera.turn));
    camera.centre += rotated(way_to_goal.nearest(out_of_view), camera.turn);
}

/// The share of its lag that the camera makes up.
double followed_share(const Player& tuning, const Box& room, double seconds) {
    if (!tuning.camera_smoothing) return eased(usual_follow_rate(room), seconds);
    return *tuning.camera_smoothing > 0 ? eased(1 / *tuning.camera_smoothing, seconds) : 1;
}

bool has_moved_at_once(const State& state) {
    return std::ranges::any_of(state.events,
                               [](const Event& event) { return moves_at_once(event.type) && !event.prop; });
}

}  // namespace

bool has_tuned_camera(const CompiledLevel& compiled, const State& state) {
    const Player& tuning = compiled.player_in(state.dynamic);
    return tuning.camera_dead_zone != Vec2{} || tuning.camera_look_ahead > 0 || tuning.camera_smoothing ||
           tuning.camera_holds_height || !compiled.camera_zones.empty();
}

void CameraRig::notice_tick(const State& state) {
    const int step = std::abs(state.tick - tick_);
    if (step == 0) return;
    tick_ = state.tick;
    if (step > longest_tick_step || has_moved_at_once(state)) {
        ride_ = {};
        height_ = {};
        dead_zone_centre_.reset();
    }
    height_.notice(state);
}

void CameraRig::notice_edit() {
    ride_ = {};
    height_.let_go();
}

void CameraRig::follow(Camera& camera, const Moment& moment, Vec2 up, double zoom, bool turning, double seconds) {
    const CompiledLevel& compiled = moment.compiled;
    const State& state = moment.after;
    const Player& tuning = compiled.player_in(state.dynamic);
    const Vec2 position = moment.player_position();
    const CameraLimits limits(moment);
    const Box room = limits.room();
    up = moment.player_carry().turned(up);

    notice_tick(state);  // A seek changes the state with no tick.
    const Shift carried = ride_.carry(camera, moment, turning, seconds);
    if (dead_zone_centre_) dead_zone_centre_ = carried.moved(*dead_zone_centre_);
    pin_slack_ = carried.turned(pin_slack_);
    if (ride_.holds_in(moment)) limits_ = limits_.carried_to(moment);
    ease_zoom(camera, zoom, limits, seconds);
    turn_camera(camera, up, turning, seconds);

    height_.ease(seconds);
    const double rise = tuning.camera_holds_height ? height_.rise(moment.share()) : 0;
    held_point_ = position - up * rise;
    drag_dead_zone(camera, tuning.camera_dead_zone);
    ease_lead(camera, moment, up, seconds);
    const Vec2 target = look_point(look_ahead_point(), up);
    const Vec2 pinned = look_ahead_point() + ease_pin(limits, target, seconds);
    const Vec2 subject =
        position + within_on_screen(camera, pinned - position, camera.size * (furthest_aim / camera.zoom));

    const Vec2 goal = limits.centre_for(camera, look_point(subject, up));
    camera.centre = lerp(camera.centre, goal, followed_share(tuning, room, seconds));
    if (room.empty()) leash_camera(camera, subject);
    if (has_tuned_camera(compiled, state)) keep_in_view(camera, position, goal);
    ride_.hold_on(moment, limits, target);
}

void CameraRig::ease_zoom(Camera& camera, double zoom, const CameraLimits& limits, double seconds) {
    zoom_factor_ += (limits.zoom_factor() - zoom_factor_) * eased(zone_rate, seconds);
    double wanted = zoom;
    if (zoom_factor_ != 1) wanted = std::clamp(zoom * zoom_factor_, Camera::least_zoom, Camera::most_zoom);
    wanted = std::max(wanted, limits.least_zoom(camera));
    camera.zoom += (wanted - camera.zoom) * eased(zoom_rate, seconds);
}

void CameraRig::drag_dead_zone(const Camera& camera, Vec2 size) {
    dead_zone_centre_ = held_point_ + within_on_screen(camera, dead_zone_centre() - held_point_, size / 2);
}

/// Only a player who pushes the dead zone's side is led, or else each step inside it would move the camera.
void CameraRig::ease_lead(const Camera& camera, const Moment& moment, Vec2 up, double seconds) {
    const Player& tuning = moment.compiled.player_in(moment.after.dynamic);
    const double share = signed_share_of_run(moment.compiled, moment.after);
    const Vec2 a_pixel_on = held_point_ + right_of(up) * std::copysign(1, share);
    const bool pushes = !TurnedBox{{dead_zone_centre(), camera.turn}, tuning.camera_dead_zone / 2}.contains(a_pixel_on);
    lead_share_ += ((pushes ? share : 0) - lead_share_) * eased(lead_rate, seconds);
    lead_ = right_of(up) * (lead_share_ * tuning.camera_look_ahead);
}

Vec2 CameraRig::ease_pin(const CameraLimits& limits, Vec2 target, double seconds) {
    if (!limits.has_same_zone(limits_)) pin_slack_ += limits_.pull_on(target) - limits.pull_on(target);
    limits_ = limits;
    pin_slack_ *= 1 - eased(zone_rate, seconds);
    return limits.pull_on(target) + pin_slack_;
}

}  // namespace apsis
