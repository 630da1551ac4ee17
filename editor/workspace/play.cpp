#include "editor/workspace/play.h"

#include <algorithm>

#include "core/check/check.h"
#include "core/scene/play_overlays.h"
#include "core/sim/step.h"

namespace apsis {

Play::Play(const Level& level, std::optional<Vec2> start, const Camera& view)
    : camera(view), zoom(view.zoom), compiled_(level), run_(compiled_, start), creature_(state().player.body.up) {}

void Play::seek(int tick) {
    run_.seek(compiled_, tick);
    reader_.forget();
}

void Play::follow(const Replay& replay, int ticks) {
    run_.follow(compiled_, replay, ticks);
    creature_ = Creature(state().player.body.up);
}

void Play::carry_over(const Level& level) {
    control({});
    reader_.forget();
    rewinding = false;
    if (level == compiled_.level) return;
    CompiledLevel edited(level);
    run_.carry_over(compiled_, edited);
    compiled_ = std::move(edited);
    retuned_ = true;
}

void Play::restart() {
    run_ = Recording(compiled_, recording().start);
    owed_ = 0;
    retuned_ = false;
    reader_.forget();
    creature_ = Creature(state().player.body.up);
}

void Play::tick(const Preferences& preferences) {
    ticks_rewound_ = rewinding ? ticks_rewound_ + 1 : 0;
    if (rewinding) return seek(state().tick - std::min(1 + ticks_rewound_ / 45, 6));
    if (state().won) return;
    run_.step(compiled_,
              reader_.next(compiled_, state(), camera, preferences.camera_turns, preferences.keys_follow_screen));
    creature_.notice(state());
}

void Play::step_once(const Preferences& preferences) {
    paused = true;
    tick(preferences);
}

void Play::advance(double seconds, const Preferences& preferences) {
    // After a stall the game slows down, and does not race to catch up.
    seconds = std::min(seconds, 0.1);
    if (!paused || rewinding) owed_ += seconds;
    while (owed_ >= tick_seconds) {
        owed_ -= tick_seconds;
        tick(preferences);
    }
    PlayerState shown = state().player;
    if (state().won || paused) shown.speed = 0;
    creature_.ease(shown, compiled_.player, seconds);
    moment().follow_with(camera, zoom, creature_.up(), preferences.camera_turns, seconds);
}

bool Play::can_take(const Player& player) const {
    return player.radius == compiled_.player.radius && player.height == compiled_.player.height &&
           !has_errors(check_player(player));
}

void Play::retune(const Player& player) {
    if (player == compiled_.player || !can_take(player)) return;
    compiled_.retune(player);
    retuned_ = true;
}

}  // namespace apsis
