#include "core/play/camera_ride.h"

namespace apsis {
namespace {

Vec2 limited_goal(const CameraLimits& limits, const Camera& camera, Vec2 target) {
    return limits.centre_for(camera, target + limits.pull_on(target));
}

}  // namespace

bool CameraRide::holds_in(const Moment& moment) const {
    return hold_ && hold_->frames == moment.compiled.frame_tree.frames().size();
}

Shift CameraRide::carry(Camera& camera, const Moment& moment, bool turning, double seconds) {
    if (!holds_in(moment)) return {};
    const Shift rigid = moment.shift(hold_->carrier).after(hold_->shift.undone());
    // A view that stays level keeps the player at one place on screen, and is not swung round it.
    const Shift carried = turning ? rigid : Shift::by(rigid.moved(hold_->player) - hold_->player);

    const Vec2 old_centre = camera.centre;
    const Vec2 lag = camera.centre - limited_goal(hold_->limits, camera, hold_->target);
    camera.turn = carried.turned(camera.turn);
    camera.centre =
        limited_goal(hold_->limits.carried_to(moment), camera, carried.moved(hold_->target)) + carried.turned(lag);
    if (seconds > 0) slip(camera, moment, (camera.centre - old_centre) / seconds, seconds);
    return carried;
}

void CameraRide::slip(Camera& camera, const Moment& moment, Vec2 velocity, double seconds) {
    // A second. A player who has jumped off moving ground still has its speed, so then the camera keeps that for
    // longer.
    constexpr double grip_rate = 6;
    constexpr double coasting_rate = 0.7;
    const PlayerState& player = moment.after.player;
    const bool is_rewinding = moment.before.tick == moment.after.tick;
    if (is_rewinding) {
        slip_ = {};
    } else if (has_changed_hold_) {
        slip_ += velocity_ - velocity;
    }
    has_changed_hold_ = false;
    velocity_ = velocity;

    const bool is_limited = hold_->limits.pins() || !hold_->limits.room().empty();
    const bool coasts = !player.is_held_up() && !is_limited;
    camera.centre += slip_ * seconds;
    slip_ *= 1 - eased(coasts ? coasting_rate : grip_rate, seconds);
}

void CameraRide::hold_on(const Moment& moment, const CameraLimits& limits, Vec2 target) {
    const FrameTree& tree = moment.compiled.frame_tree;
    if (tree.empty()) return;
    const FrameIndex carrier = moment.after.player.carrier;
    if (hold_) {
        const bool has_same_limits = limits.has_same_room(hold_->limits) && limits.has_same_zone(hold_->limits);
        if (carrier != hold_->carrier || !has_same_limits) has_changed_hold_ = true;
    }
    hold_ = Hold{tree.frames().size(), carrier, moment.shift(carrier), limits, moment.player_position(), target};
}

}  // namespace apsis
