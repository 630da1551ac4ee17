#include "editor/workspace/play.h"

#include <algorithm>

#include "core/check/check.h"
#include "core/scene/play_overlays.h"
#include "core/sim/step.h"

namespace apsis {

Play::Play(const Level& level, std::optional<Vec2> start, const Camera& view)
    : camera(view), zoom(view.zoom), world_(level), run_(world_, start), creature_(state().player.body.up) {}

void Play::seek(int tick) {
    run_.seek(world_, tick);
    steering_ = {};
}

void Play::follow(const Replay& replay, int ticks) {
    run_.follow(world_, replay, ticks);
    creature_ = Creature(state().player.body.up);
}

void Play::carry_over(const Level& level) {
    held_ = tapped_ = {};
    if (level == world_.level) return;
    World edited(level);
    run_.carry_over(world_, edited);
    world_ = std::move(edited);
    retuned_ = true;
}

void Play::restart() {
    run_ = Recording(world_, recording().start);
    owed_ = 0;
    retuned_ = false;
    tapped_ = {};
    steering_ = {};
    creature_ = Creature(state().player.body.up);
}

void Play::control(const Controls& controls) {
    tapped_.jump = tapped_.jump || (controls.jump && !held_.jump);
    if (held_.stick == Vec2{} && controls.stick != Vec2{}) tapped_.stick = controls.stick;
    tapped_.grab = tapped_.grab || (controls.grab && !held_.grab);
    tapped_.fire = tapped_.fire || (controls.fire && !held_.fire);
    if (controls.swap && !held_.swap) gun_ = gun() == Gun::red ? Gun::blue : Gun::red;
    if (controls.aim != Vec2{}) {
        aim_way_ = controls.aim;
        mouse_aims_ = false;
    }
    held_ = controls;
}

void Play::point(Vec2 screen, bool firing) {
    if (pointer_ != screen) mouse_aims_ = true;
    pointer_ = screen;
    tapped_.fire = tapped_.fire || (firing && !firing_);
    firing_ = firing;
}

double Play::aim() const {
    const Vec2 way = mouse_aims_ && pointer_ ? camera.to_world(*pointer_) - state().player.body.centre
                                             : rotated(aim_way_, camera.turn);
    return std::round(angle_of(way));
}

Gun Play::gun() const {
    const Gun other = gun_ == Gun::red ? Gun::blue : Gun::red;
    return !world_.player.has_gun(gun_) && world_.player.has_gun(other) ? other : gun_;
}

void Play::tick(const Preferences& preferences) {
    ticks_rewound_ = held_.rewind ? ticks_rewound_ + 1 : 0;
    if (held_.rewind) return seek(state().tick - std::min(1 + ticks_rewound_ / 45, 6));
    if (state().won) return;
    const Controls tapped = std::exchange(tapped_, {});
    const Vec2 stick = held_.stick == Vec2{} ? tapped.stick : held_.stick;
    const Vec2 up = preferences.camera_turns ? screen_up : state().player.body.up;
    const double move = preferences.keys_follow_screen ? steering_.move(stick, up) : std::clamp(stick.x, -1.0, 1.0);
    // A stick's last digits are noise, which would give each tick a line of its own in the replay.
    Input input{.move = std::round(move * 20) / 20, .jump = held_.jump || tapped.jump};
    input.grab = can_grapple(world_) && (held_.grab || tapped.grab);
    input.fire = can_shoot(world_) && (held_.fire || firing_ || tapped.fire);
    // For the same reason, the aim is recorded only when it matters.
    if (input.grab || input.fire || state().things.held != no_prop) input.aim = aim();
    if (input.fire) input.gun = gun();
    run_.step(world_, input);
    creature_.notice(state());
}

void Play::step_once(const Preferences& preferences) {
    paused = true;
    tick(preferences);
}

void Play::advance(double seconds, const Preferences& preferences) {
    // After a stall the game slows down, and does not race to catch up.
    seconds = std::min(seconds, 0.1);
    if (!paused || held_.rewind) owed_ += seconds;
    while (owed_ >= tick_seconds) {
        owed_ -= tick_seconds;
        tick(preferences);
    }
    PlayerState shown = state().player;
    if (state().won || paused) shown.speed = 0;
    creature_.ease(shown, world_.player, seconds);
    const Box room = state().player.room < 0 ? Box{} : world_.rooms[state().player.room].box.bounds();
    const double wanted = room.empty() ? zoom : std::max(zoom, camera.zoom_within(room));
    camera.zoom += (wanted - camera.zoom) * eased(10, seconds);
    camera.follow(moment().player_position(), creature_.up(), preferences.camera_turns, seconds, room);
}

bool Play::can_take(const Player& player) const {
    return player.radius == world_.player.radius && player.height == world_.player.height &&
           !has_errors(check_player(player));
}

void Play::retune(const Player& player) {
    if (player == world_.player || !can_take(player)) return;
    world_.retune(player);
    retuned_ = true;
}

}  // namespace apsis
