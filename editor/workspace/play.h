#pragma once

#include "core/analysis/recording.h"
#include "core/analysis/replay.h"
#include "core/scene/camera.h"
#include "core/scene/creature.h"
#include "core/scene/stage.h"
#include "core/scene/steering.h"
#include "core/sim/tick.h"
#include "editor/workspace/preferences.h"

namespace apsis {

/// The keyboard and the gamepad, merged.
struct Controls {
    Vec2 stick;  ///< As seen on screen.
    bool jump = false;
    bool grab = false;
    bool fire = false;
    bool swap = false;  ///< Takes the other gun.
    Vec2 aim;           ///< A gamepad's, as seen on screen; zero while it rests.
    bool rewind = false;
};

/// A run in the editor. It has its own World, so nothing that happens in it can reach the level.
class Play {
public:
    /// The level has no errors. The camera eases in from `view`.
    Play(const Level& level, std::optional<Vec2> start, const Camera& view);

    /// Call whenever the controls change. A tap that falls between two ticks still counts for one.
    void control(const Controls& controls);
    /// The mouse, in the view. It takes the aim back from a gamepad when it moves.
    void point(Vec2 screen, bool firing);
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

    const World& world() const { return world_; }
    const State& state() const { return run_.state(); }
    Moment moment() const { return {world_, run_.before(), state(), paused || state().won ? 1 : owed_ / tick_seconds}; }
    bool rewinding() const { return held_.rewind; }
    const Creature& creature() const { return creature_; }
    /// A world angle, in whole degrees.
    double aim() const;
    Gun gun() const;
    const Replay& recording() const { return run_.replay(); }
    const Trail& trail() const { return run_.trail(); }

    Camera camera;
    double zoom = 1;  ///< The camera's, unless a room is too small for that.
    bool paused = false;

private:
    void tick(const Preferences& preferences);

    World world_;
    Recording run_;
    int ticks_rewound_ = 0;  ///< Since the key went down; it speeds up.
    double owed_ = 0;        ///< Real time that no tick has used yet.
    bool retuned_ = false;
    Controls held_;
    Controls tapped_;
    std::optional<Vec2> pointer_;
    bool firing_ = false;
    Vec2 aim_way_{1, 0};  ///< On screen, while the mouse does not aim.
    bool mouse_aims_ = false;
    Gun gun_ = Gun::red;
    Steering steering_;
    Creature creature_;
};

}  // namespace apsis
