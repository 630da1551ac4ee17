#include "core/play/camera_rig.h"

#include <algorithm>

#include "core/analysis/recording.h"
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

const Landmark* camera_zone_at(const CompiledLevel& compiled, const Frames& frames, Vec2 point) {
    // Of two with one area, the first by id wins.
    const auto rank = [](const Landmark* zone) { return std::pair(zone->rest.half.x * zone->rest.half.y, zone); };
    const Landmark* smallest = nullptr;
    compiled.camera_zone_index.query(frames, Box::around(point, 0), [&](int index) {
        const Landmark* zone = &compiled.camera_zones[index];
        if (zone->box(frames).contains(point) && (!smallest || rank(zone) < rank(smallest))) smallest = zone;
    });
    return smallest;
}

Vec2 CameraRig::Pin::pull_on(Vec2 target) const {
    const Vec2 to_centre = centre - target;
    switch (ways) {
        case CameraPin::across: return across * dot(to_centre, across);
        case CameraPin::height: return without(to_centre, across);
        case CameraPin::both: return to_centre;
        case CameraPin::none: break;
    }
    return {};
}

void CameraRig::notice_tick(const State& state) {
    const int step = std::abs(state.tick - tick_);
    if (step == 0) return;
    tick_ = state.tick;
    if (step > longest_tick_step || has_moved_at_once(state)) {
        height_ = {};
        dead_zone_centre_.reset();
    }
    height_.notice(state);
}

void CameraRig::follow(Camera& camera, const Moment& moment, Vec2 up, double zoom, bool turning, double seconds) {
    const CompiledLevel& compiled = moment.compiled;
    const State& state = moment.after;
    const Player& tuning = compiled.player_in(state.dynamic);
    const Vec2 position = moment.player_position();
    const Box room =
        state.player.room < 0 ? Box{} : compiled.rooms[state.player.room].box(state.dynamic.frames).bounds();
    const Landmark* zone = camera_zone_at(compiled, state.dynamic.frames, position);

    notice_tick(state);  // A seek changes the state with no tick.
    ease_zoom(camera, zoom, zone, room, seconds);
    turn_camera(camera, up, turning, seconds);

    height_.ease(seconds);
    const bool is_between_ticks = moment.before.tick != state.tick;
    const double rise = tuning.camera_holds_height ? height_.rise(is_between_ticks ? moment.blend : 1) : 0;
    held_point_ = position - up * rise;
    drag_dead_zone(camera, tuning.camera_dead_zone);
    ease_lead(camera, state.player, tuning, up, seconds);
    const Vec2 pinned = look_ahead_point() + ease_pin(zone, look_point(look_ahead_point(), up), seconds);
    const Vec2 subject =
        position + within_on_screen(camera, pinned - position, camera.size * (furthest_aim / camera.zoom));

    const Vec2 goal = centre_in_room(camera, room, look_point(subject, up));
    camera.centre = lerp(camera.centre, goal, followed_share(tuning, room, seconds));
    if (room.empty()) leash_camera(camera, subject);
    if (has_tuned_camera(compiled, state)) keep_in_view(camera, position, goal);
}

void CameraRig::ease_zoom(Camera& camera, double zoom, const Landmark* zone, const Box& room, double seconds) {
    const double wanted_factor = zone ? zone->entity->as<CameraZone>()->zoom : 1;
    zoom_factor_ += (wanted_factor - zoom_factor_) * eased(zone_rate, seconds);
    double wanted = zoom;
    if (zoom_factor_ != 1) wanted = std::clamp(zoom * zoom_factor_, Camera::least_zoom, Camera::most_zoom);
    if (!room.empty()) wanted = std::max(wanted, camera.zoom_within(room));
    camera.zoom += (wanted - camera.zoom) * eased(zoom_rate, seconds);
}

void CameraRig::drag_dead_zone(const Camera& camera, Vec2 size) {
    dead_zone_centre_ = held_point_ + within_on_screen(camera, dead_zone_centre() - held_point_, size / 2);
}

/// Only a player who pushes the dead zone's side is led, or else each step inside it would move the camera.
void CameraRig::ease_lead(const Camera& camera, const PlayerState& player, const Player& tuning, Vec2 up,
                          double seconds) {
    const double share = signed_share_of_run(player, tuning);
    const Vec2 a_pixel_on = held_point_ + right_of(up) * std::copysign(1, share);
    const bool pushes = !TurnedBox{{dead_zone_centre(), camera.turn}, tuning.camera_dead_zone / 2}.contains(a_pixel_on);
    lead_share_ += ((pushes ? share : 0) - lead_share_) * eased(lead_rate, seconds);
    lead_ = right_of(up) * (lead_share_ * tuning.camera_look_ahead);
}

Vec2 CameraRig::ease_pin(const Landmark* zone, Vec2 target, double seconds) {
    Pin pin;
    if (zone) pin = {zone->entity->as<CameraZone>()->pin, zone->rest.pose.position, zone->rest.pose.turn};
    if (pin != pin_) pin_slack_ += pin_.pull_on(target) - pin.pull_on(target);
    pin_ = pin;
    pin_slack_ *= 1 - eased(zone_rate, seconds);
    return pin.pull_on(target) + pin_slack_;
}

}  // namespace apsis
