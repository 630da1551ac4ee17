#include "core/play/control_reader.h"
#include "core/scene/play_overlays.h"

namespace apsis {

void ControlReader::control(const Controls& controls, const Player& tuning) {
    tapped_.jump = tapped_.jump || (controls.jump && !held_.jump);
    if (held_.stick == Vec2{} && controls.stick != Vec2{}) tapped_.stick = controls.stick;
    tapped_.grab = tapped_.grab || (controls.grab && !held_.grab);
    tapped_.fire = tapped_.fire || (controls.fire && !held_.fire);
    if (controls.swap && !held_.swap) gun_ = gun(tuning) == Gun::red ? Gun::blue : Gun::red;
    if (controls.aim != Vec2{}) {
        aim_way_ = controls.aim;
        mouse_aims_ = false;
    }
    held_ = controls;
}

void ControlReader::point(Vec2 screen, bool firing) {
    if (pointer_ != screen) mouse_aims_ = true;
    pointer_ = screen;
    tapped_.fire = tapped_.fire || (firing && !firing_);
    firing_ = firing;
}

void ControlReader::forget() {
    tapped_ = {};
    steering_ = {};
}

double ControlReader::aim(const State& state, const Camera& camera) const {
    const Vec2 way = mouse_aims_ && pointer_ ? camera.to_world(*pointer_) - state.player.body.centre
                                             : rotated(aim_way_, camera.turn);
    return std::round(angle_of(way));
}

Gun ControlReader::gun(const Player& tuning) const {
    const Gun other = gun_ == Gun::red ? Gun::blue : Gun::red;
    return !tuning.has_gun(gun_) && tuning.has_gun(other) ? other : gun_;
}

Input ControlReader::next(const CompiledLevel& compiled, const State& state, const Camera& camera, bool camera_turns,
                          bool follows_screen) {
    const Controls tapped = std::exchange(tapped_, {});
    const Vec2 stick = held_.stick == Vec2{} ? tapped.stick : held_.stick;
    const Vec2 up = camera_turns ? screen_up : state.player.body.up;
    const double move = follows_screen ? steering_.move(stick, up) : std::clamp(stick.x, -1.0, 1.0);
    // A stick's last digits are noise, which would give each tick a line of its own in a replay.
    Input input{.move = std::round(move * 20) / 20, .jump = held_.jump || tapped.jump};
    input.grab = can_grapple(compiled) && (held_.grab || tapped.grab);
    input.fire = can_shoot(compiled) && (held_.fire || firing_ || tapped.fire);
    // For the same reason, the aim is recorded only when it matters.
    if (input.grab || input.fire || state.dynamic.held != no_prop) input.aim = aim(state, camera);
    if (input.fire) input.gun = gun(compiled.player);
    return input;
}

}  // namespace apsis
