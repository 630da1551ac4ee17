#include "core/play/play_loop.h"

#include <algorithm>

#include <utility>
#include "core/play/backdrop_drift.h"
#include "core/scene/art/backdrop.h"
#include "core/sim/tick.h"

namespace apsis {

double playable_seconds(double seconds) {
    constexpr double longest_frame = 0.1;  // Seconds. Below ten frames a second, nobody could steer at full speed.
    if (std::isnan(seconds)) return 0;
    return std::clamp(seconds, 0.0, longest_frame);
}

void PlayLoop::advance(const RunView& run, const Step& step, Camera& camera, double zoom, const PlayOptions& options,
                       double seconds) {
    give_time(seconds, run.paused);
    while (take_time_for_tick()) tick(run, step, camera, options);
    ease_camera(run, camera, zoom, options);
}

void PlayLoop::give_time(double seconds, bool is_paused) {
    const double frame_seconds = playable_seconds(seconds);
    if (!is_paused) unused_seconds_ += frame_seconds;
    camera_seconds_ += frame_seconds;
}

bool PlayLoop::take_time_for_tick() {
    if (unused_seconds_ < tick_seconds) return false;
    unused_seconds_ -= tick_seconds;
    return true;
}

void PlayLoop::ease_camera(const RunView& run, Camera& camera, double zoom, const PlayOptions& options) {
    move_camera(camera, moment(run), run.creature.up(), zoom, options.camera_turns, std::exchange(camera_seconds_, 0));
}

void PlayLoop::move_camera(Camera& camera, const Moment& moment, Vec2 up, double zoom, bool turning, double seconds) {
    const Level& level = moment.compiled.level;
    const Camera before = camera;
    snap_.release(camera);
    rig_.follow(camera, moment, up, zoom, turning, seconds);
    snap_.snap(camera, moment);
    if (level.settings().art)
        backdrop_drift_ = drifted_backdrop(backdrop_drift_, before, camera, backdrop_origin(level));
}

void PlayLoop::tick(const RunView& run, const Step& step, const Camera& camera, const PlayOptions& options) {
    Input input;
    if (!run.state.won)
        input = controls_.next(run.compiled, run.state, camera, options.camera_turns, options.keys_follow_screen);
    step(input);
    rig_.notice_tick(run.state);
}

void PlayLoop::settle(const RunView& run, Camera& camera, double zoom, const PlayOptions& options) {
    constexpr double long_enough = 60;  // Seconds, after which any easing has arrived.
    controls_.forget();
    rig_ = {};
    const Moment now{run.compiled, run.before, run.state};
    // The zoom that fits a room depends on how the camera is turned, so the first pass turns it and the second fits it.
    move_camera(camera, now, run.creature.up(), zoom, options.camera_turns, long_enough);
    move_camera(camera, now, run.creature.up(), zoom, options.camera_turns, long_enough);
    backdrop_drift_ = {};
}

void PlayLoop::restart() {
    controls_.forget();
    unused_seconds_ = 0;
    rig_ = {};
}

void PlayLoop::notice_edit() {
    controls_.forget();
    rig_.notice_edit();
}

Moment PlayLoop::moment(const RunView& run) const {
    const bool stands_still = run.paused || run.state.won;
    const double blend = stands_still ? 1 : std::min(unused_seconds_ / tick_seconds, 1.0);
    return {.compiled = run.compiled, .before = run.before, .after = run.state, .blend = blend, .cues = run.cues};
}

PlayerLook PlayLoop::player_look(const RunView& run, const Camera& camera) const {
    return {run.creature, controls_.aim(run.state, camera), controls_.gun(run.tuning())};
}

}  // namespace apsis
