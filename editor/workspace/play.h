#pragma once

#include "apsis/camera.h"
#include "core/analysis/recording.h"
#include "core/analysis/replay.h"
#include "core/play/control_reader.h"
#include "core/scene/creature.h"
#include "core/scene/stage.h"
#include "core/sim/tick.h"
#include "editor/workspace/preferences.h"

namespace apsis {

/// A run in the editor. It has its own CompiledLevel, so nothing that happens in it can reach the level.
class Play {
public:
    /// The level has no errors. The camera eases in from `view`.
    Play(const Level& level, std::optional<Vec2> start, const Camera& view);

    /// As ControlReader's.
    void control(const Controls& controls) { reader_.control(controls, compiled_.player); }
    void point(Vec2 screen, bool firing) { reader_.point(screen, firing); }
    /// Runs the ticks that fit into some real time, and eases the camera.
    void advance(double seconds, const Preferences& preferences);
    /// Pauses, and runs one tick.
    void step_once(const Preferences& preferences);
    void restart();
    /// Goes to a tick that has been played. What came after it is kept until the next tick is run.
    void seek(int tick);
    /// Plays the first ticks of a replay at once, to go on from there.
    void follow(const Replay& replay, int ticks);
    /// Goes on from where the player is, in an edited level that has no errors.
    void carry_over(const Level& level);
    /// Takes up a change to the player's tuning in mid-run.
    void retune(const Player& player);
    bool can_take(const Player& player) const;
    /// Whether the tuning or the level has changed since the start, so that the recording may not replay as it was
    /// played.
    bool retuned() const { return retuned_; }

    const CompiledLevel& compiled() const { return compiled_; }
    const State& state() const { return run_.state(); }
    Moment moment() const {
        return {compiled_, run_.before(), state(), paused || state().won ? 1 : owed_ / tick_seconds};
    }

    const Creature& creature() const { return creature_; }
    /// A world angle, in whole degrees.
    double aim() const { return reader_.aim(state(), camera); }
    Gun gun() const { return reader_.gun(compiled_.player); }
    const Replay& recording() const { return run_.replay(); }
    const Trail& trail() const { return run_.trail(); }

    Camera camera;
    double zoom = 1;  ///< The camera's, unless a room is too small for that.
    bool paused = false;
    bool rewinding = false;  ///< While its key is held.

private:
    void tick(const Preferences& preferences);

    CompiledLevel compiled_;
    Recording run_;
    int ticks_rewound_ = 0;  ///< Since the key went down; it speeds up.
    double owed_ = 0;        ///< Real time that no tick has used yet.
    bool retuned_ = false;
    ControlReader reader_;
    Creature creature_;
};

}  // namespace apsis
