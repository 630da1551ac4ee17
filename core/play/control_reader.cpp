#include "core/play/control_reader.h"

#include <algorithm>

#include "core/scene/play_overlays.h"
#include "core/sim/actors/moves.h"
#include "core/sim/surfaces/ladders.h"

namespace apsis {
namespace {

Gun other_gun(Gun gun) {
    return gun == Gun::red ? Gun::blue : Gun::red;
}

bool has_finite_length(Vec2 vector) {
    return std::isfinite(length(vector));
}

/// Whether it holds a ladder, is in one, or stands on the top of one.
bool has_ladder_in_reach(const CompiledLevel& compiled, const State& state) {
    const PlayerState& player = state.player;
    const Frames& frames = state.dynamic.frames;
    const Capsule& body = player.body;
    const Vec2 under_sole = body.foot() - body.up * (body.radius + 1);
    return player.on_ladder() || ladder_at(compiled, frames, body.centre) || ladder_at(compiled, frames, under_sole);
}

ClimbUse climb_use_in(const CompiledLevel& compiled, const State& state) {
    const MovesView moves = moves_in(compiled, state);
    if (!moves.can_climb && !moves.can_dash && !moves.can_fall_fast) return ClimbUse::none;
    if (has_ladder_in_reach(compiled, state)) return ClimbUse::ladder;
    return moves.can_dash || !state.player.grounded() ? ClimbUse::aim : ClimbUse::later;
}

/// A stick's last digits are noise, which would give each tick a line of its own in a replay.
double in_stick_steps(double axis) {
    constexpr double stick_steps = 20;
    // By way of a whole number, since a replay cannot tell -0 from 0 and a hash can.
    return static_cast<double>(std::lround(axis * stick_steps)) / stick_steps;
}

}  // namespace

void ControlReader::control(Controls controls, const Player& tuning) {
    if (!has_finite_length(controls.stick)) controls.stick = {};
    if (!has_finite_length(controls.aim)) controls.aim = {};

    if (controls.stick != Vec2{} && held_.stick == Vec2{}) tapped_.stick = controls.stick;
    if (controls.jump && !held_.jump) tapped_.jump = true;
    if (controls.dash && !held_.dash) tapped_.dash = true;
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
    const Player& tuning = compiled.player_in(state.dynamic);
    const Vec2 stick = held_.stick == Vec2{} ? tapped_.stick : held_.stick;
    const Vec2 up_on_screen = camera_turns ? screen_up : state.player.body.up;
    const ClimbUse use = climb_use_in(compiled, state);
    const Steer steer = follows_screen ? steering_.steer(stick, up_on_screen, use) : steer_in_own_frame(stick, use);

    // Only what the level has a use for is given, so that its replays stay short.
    Input input;
    input.move = in_stick_steps(steer.move);
    input.climb = in_stick_steps(steer.climb);
    input.jump = held_.jump || tapped_.jump;
    input.dash = tuning.has_dash() && (held_.dash || tapped_.dash);
    input.grab = can_grapple(compiled, state) && (held_.grab || tapped_.grab);
    input.fire = can_shoot(compiled, state) && (held_.fire || firing_ || tapped_.fire);
    if (input.grab || input.fire || state.dynamic.held != no_prop) input.aim = aim(state, camera);
    if (input.fire) input.gun = gun(tuning);
    tapped_ = {};
    return input;
}

}  // namespace apsis
