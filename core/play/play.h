#pragma once

#include "core/analysis/recording.h"
#include "core/play/play_loop.h"
#include "core/play/play_scene.h"

namespace apsis {

/// A run that is recorded as it is played, and can be paused, rewound and carried over into an edited level. It has its
/// own CompiledLevel, so nothing that happens in it can reach the level.
class Play {
public:
    /// The level has no errors. The camera eases in from `view`.
    Play(const Level& level, std::optional<Vec2> start, const Camera& view);

    /// As ControlReader's.
    void control(const Controls& controls) { loop_.controls().control(controls, tuning()); }
    void point(Vec2 screen, bool firing) { loop_.controls().point(screen, firing); }
    /// Runs the ticks that fit into some real time, and eases the camera.
    void advance(double seconds, const PlayOptions& options);
    /// Pauses, and runs one tick.
    void step_once(const PlayOptions& options);
    void restart();
    /// Goes to a tick that has been played. What came after it is kept until the next tick is run.
    void seek(int tick);
    /// Plays the first ticks of a replay at once, to go on from there.
    void follow(const Replay& replay, int ticks);
    /// Goes on from where the player is, in an edited level that has no errors.
    void carry_over(const Level& level);
    /// Takes up a change to the player's tuning in mid-run, if it can.
    void retune(const Player& player);
    /// A tuning can be taken up if it has no errors, and keeps the body's size.
    bool can_take(const Player& player) const;
    /// Whether the tuning or the level has changed since the start, so that the recording may not replay as it was
    /// played.
    bool retuned() const { return retuned_; }

    const CompiledLevel& compiled() const { return compiled_; }
    const State& state() const { return run_.state(); }
    /// With the power-ups that have been taken.
    const Player& tuning() const { return compiled_.player_in(state().dynamic); }
    Moment moment() const;
    const Creature& creature() const { return creature_; }
    const CameraRig& camera_rig() const { return loop_.camera_rig(); }
    /// A world angle, in whole degrees.
    double aim() const { return loop_.controls().aim(state(), camera); }
    Gun gun() const { return loop_.controls().gun(tuning()); }
    const Replay& recording() const { return run_.replay(); }
    const Trail& trail() const { return run_.trail(); }

    /// All that the camera sees, from the sky up, with the trail while the run is paused or rewound. The stage shows
    /// `compiled().level`.
    Scene compose(const Stage& stage, const PlaySceneOptions& options) const;

    Camera camera;
    double zoom = 1;  ///< The camera's, unless a zone changes it, or a room is too small for it.
    bool paused = false;
    bool rewinding = false;  ///< While its key is held.

private:
    RunView run_view() const;
    void step(const Input& input);
    void step_back();

    CompiledLevel compiled_;
    Recording run_;
    Creature creature_;
    PlayLoop loop_;
    int ticks_spent_rewinding_ = 0;
    bool retuned_ = false;
};

}  // namespace apsis
