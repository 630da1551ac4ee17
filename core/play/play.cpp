#include "core/play/play.h"

#include <algorithm>

#include "core/check/check.h"
#include "core/level/art/without_art.h"
#include "core/play/camera_guides.h"
#include "core/scene/casing.h"
#include "core/sim/tick.h"

namespace apsis {

Play::Play(const Level& level, std::optional<Vec2> start, const Camera& view)
    : camera(view), zoom(view.zoom), compiled_(level), run_(compiled_, start), creature_(state().player.body.up) {}

RunView Play::run_view() const {
    // A paused run can still be rewound.
    return {compiled_, run_.before(), state(), creature_, paused && !rewinding, &run_.cues()};
}

Moment Play::moment() const {
    return loop_.moment(run_view());
}

void Play::advance(double seconds, const PlayOptions& options) {
    const RunView run = run_view();
    // No tick will move the creature, so it comes to rest by the clock.
    if (run.paused || state().won) creature_.rest(compiled_, state(), playable_seconds(seconds));
    loop_.advance(run, std::bind_front(&Play::step, this), camera, zoom, options, seconds);
}

void Play::step_once(const PlayOptions& options) {
    paused = true;
    loop_.tick(run_view(), std::bind_front(&Play::step, this), camera, options);
}

void Play::step(const Input& input) {
    if (rewinding) {
        step_back();
        return;
    }
    ticks_spent_rewinding_ = 0;
    if (state().won) return;
    run_.step(compiled_, input);
    creature_.follow_tick(compiled_, state());
}

void Play::step_back() {
    // Rewinding starts at the speed of play, so that one jump can be taken back, and gathers speed for a long way.
    constexpr int ticks_at_each_speed = 45;
    constexpr int top_speed = 6;  // Times the speed of play.
    ++ticks_spent_rewinding_;
    const int speed = std::min(1 + ticks_spent_rewinding_ / ticks_at_each_speed, top_speed);
    seek(state().tick - speed);
    creature_.ease(compiled_, state(), tick_seconds);
}

void Play::restart() {
    run_ = Recording(compiled_, recording().start);
    creature_ = Creature(state().player.body.up);
    loop_.restart();
    retuned_ = false;
}

void Play::seek(int tick) {
    run_.seek(compiled_, tick);
    loop_.controls().forget();
}

void Play::follow(const Replay& replay, int ticks) {
    run_.follow(compiled_, replay, ticks);
    creature_ = Creature(state().player.body.up);
}

void Play::carry_over(const Level& level) {
    control({});
    loop_.notice_edit();
    rewinding = false;
    if (level == compiled_.level) return;
    CompiledLevel edited(level);
    if (same_but_for_art(level, compiled_.level) && edited.player == compiled_.player) {
        run_.drop_physics();
    } else {
        run_.carry_over(compiled_, edited);
        retuned_ = true;
    }
    compiled_ = std::move(edited);
}

bool Play::can_take(const Player& player) const {
    const bool same_size = player.radius == compiled_.player.radius && player.height == compiled_.player.height;
    return same_size && !has_errors(check_player(player));
}

void Play::retune(const Player& player) {
    if (player == compiled_.player || !can_take(player)) return;
    compiled_.retune(player);
    run_.take_up_tuning(compiled_);
    retuned_ = true;
}

Scene Play::compose(const Stage& stage, const PlaySceneOptions& options) const {
    PlayerLook player = loop_.player_look(run_view(), camera);
    if (paused || rewinding) player.trail = &trail();
    Scene scene = compose_play_scene(stage, camera, moment(), player, options, loop_.camera_trim());
    if (options.camera_guides)
        scene.add(cased_for(compiled_.level.settings(),
                            draw_camera_guides(camera_rig(), camera, moment(), options.ui_scale / camera.zoom)));
    return scene;
}

}  // namespace apsis
