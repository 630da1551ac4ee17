#pragma once

#include <functional>

#include "apsis/camera.h"
#include "core/play/camera_rig.h"
#include "core/play/control_reader.h"
#include "core/play/pixel_snap.h"
#include "core/play/play_scene.h"

namespace apsis {

/// How a person likes to play.
struct PlayOptions {
    bool camera_turns = false;       ///< Keeps the player upright on screen, and not the level.
    bool keys_follow_screen = true;  ///< Otherwise right is always the player's own right.
};

/// What the loop reads of a run. These refer to the run's own members, so they show each new tick.
struct RunView {
    const CompiledLevel& compiled;
    const State& before;  ///< One tick earlier.
    const State& state;
    const Creature& creature;
    bool paused = false;  ///< Time passes for the camera, but not for the run.
    const Cues* cues = nullptr;

    const Player& tuning() const { return compiled.player_in(state.dynamic); }
};

/// The part of a frame's real time that play uses. After a stall the game slows down, and does not race to catch up.
double playable_seconds(double seconds);

/// The one loop from a person's controls and real time to ticks and the camera. It does not own the run, so the editor
/// can give it one that is recorded and rewound, and a game one that is cheap to copy.
class PlayLoop {
public:
    /// Runs one tick of the run. It is called after a win too, with no input.
    using Step = std::function<void(const Input&)>;

    ControlReader& controls() { return controls_; }
    const ControlReader& controls() const { return controls_; }
    const CameraRig& camera_rig() const { return rig_; }

    /// One frame: runs the ticks that fit into `seconds`, and eases the camera after the player and toward `zoom`.
    void advance(const RunView& run, const Step& step, Camera& camera, double zoom, const PlayOptions& options,
                 double seconds);
    /// The parts of that. While it is paused, time passes only for the camera.
    void give_time(double seconds, bool is_paused);
    bool take_time_for_tick();
    void ease_camera(const RunView& run, Camera& camera, double zoom, const PlayOptions& options);
    /// Runs one tick, whatever the time.
    void tick(const RunView& run, const Step& step, const Camera& camera, const PlayOptions& options);
    /// Puts the camera on the player at once, and forgets any taps.
    void settle(const RunView& run, Camera& camera, double zoom, const PlayOptions& options);
    /// Forgets the taps, the time that no tick has used, and what the camera has seen of the run.
    void restart();
    /// Forgets the taps, and the camera's hold on the frames of the level as it was.
    void notice_edit();
    /// The same for a level that changed while the person played on, so their taps and held keys still count.
    void notice_reload() { rig_.notice_edit(); }

    /// The moment that the clock has got to, between the last two ticks.
    Moment moment(const RunView& run) const;
    /// The player, with the aim and the gun that the controls have now.
    PlayerLook player_look(const RunView& run, const Camera& camera) const;
    CameraTrim camera_trim() const { return {snap_.player_nudge(), backdrop_drift_}; }

private:
    void move_camera(Camera& camera, const Moment& moment, Vec2 up, double zoom, bool turning, double seconds);

    ControlReader controls_;
    CameraRig rig_;
    PixelSnap snap_;
    Vec2 backdrop_drift_;
    double unused_seconds_ = 0;  ///< Real time that is too little for a tick so far.
    double camera_seconds_ = 0;  ///< Real time for which the camera has still to ease.
};

}  // namespace apsis
