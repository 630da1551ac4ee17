#include "core/play/control_reader.h"

#include <algorithm>

#include "core/scene/play_overlays.h"

namespace apsis {
namespace {

Gun other_gun(Gun gun) {
    return gun == Gun::red ? Gun::blue : Gun::red;
}

bool has_finite_length(Vec2 vector) {
    return std::isfinite(length(vector));
}

}  // namespace

void ControlReader::control(Controls controls, const Player& tuning) {
    if (!has_finite_length(controls.stick)) controls.stick = {};
    if (!has_finite_length(controls.aim)) controls.aim = {};

    if (controls.stick != Vec2{} && held_.stick == Vec2{}) tapped_.stick = controls.stick;
    if (controls.jump && !held_.jump) tapped_.jump = true;
    if (controls.grab && !held_.grab) tapped_.grab = true;
    if (controls.fire && !held_.fire) tapped_.fire = true;
    if (controls.swap && !held_.swap) gun_ = other_gun(gun(tuning));
    if (controls.aim != Vec2{}) {
        aim_way_ = controls.aim;
        mouse_aims_ = false;
    }
    held_ = controls;
}

void ControlReader::point(Vec2 screen, bool firing) {
    if (!has_finite_length(screen)) return;
    if (pointer_ != screen) mouse_aims_ = true;
    if (firing && !firing_) tapped_.fire = true;
    pointer_ = screen;
    firing_ = firing;
}

void ControlReader::forget() {
    tapped_ = {};
    steering_ = {};
}

double ControlReader::aim(const State& state, const Camera& camera) const {
    Vec2 way = rotated(aim_way_, camera.turn);
    if (mouse_aims_ && pointer_) way = camera.to_world(*pointer_) - state.player.body.centre;
    return std::round(angle_of(way));
}

Gun ControlReader::gun(const Player& tuning) const {
    const bool has_only_the_other = !tuning.has_gun(gun_) && tuning.has_gun(other_gun(gun_));
    return has_only_the_other ? other_gun(gun_) : gun_;
}

Input ControlReader::next(const CompiledLevel& compiled, const State& state, const Camera& camera, bool camera_turns,
                          bool follows_screen) {
    const Vec2 stick = held_.stick == Vec2{} ? tapped_.stick : held_.stick;
    double move = std::clamp(stick.x, -1.0, 1.0);
    if (follows_screen) {
        const Vec2 up_on_screen = camera_turns ? screen_up : state.player.body.up;
        move = steering_.move(stick, up_on_screen);
    }

    // A stick's last digits are noise, which would give each tick a line of its own in a replay.
    constexpr double stick_steps = 20;
    Input input;
    input.move = std::round(move * stick_steps) / stick_steps;
    input.jump = held_.jump || tapped_.jump;
    input.grab = can_grapple(compiled) && (held_.grab || tapped_.grab);
    input.fire = can_shoot(compiled) && (held_.fire || firing_ || tapped_.fire);
    // For the same reason, the aim and the gun are given only when they matter.
    if (input.grab || input.fire || state.dynamic.held != no_prop) input.aim = aim(state, camera);
    if (input.fire) input.gun = gun(compiled.player);
    tapped_ = {};
    return input;
}

}  // namespace apsis
