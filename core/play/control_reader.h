#pragma once

#include "apsis/camera.h"
#include "core/play/steering.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// Turns what a person does with keys, a mouse and a gamepad into one Input a tick, for the editor and for games alike.
class ControlReader {
public:
    /// Call whenever the controls change. A tap that falls between two ticks still counts for one. A stick that is not
    /// finite is at rest.
    void control(Controls controls, const Player& tuning);
    /// The mouse, in the view. It takes the aim back from a gamepad when it moves. A place that is not finite is
    /// ignored.
    void point(Vec2 screen, bool firing);
    /// Forgets taps, and the sense that a held direction had.
    void forget();

    /// For the next tick. With `follows_screen`, right and up are the screen's, and otherwise the player's own.
    Input next(const CompiledLevel& compiled, const State& state, const Camera& camera, bool camera_turns,
               bool follows_screen);

    /// A world angle, in whole degrees.
    double aim(const State& state, const Camera& camera) const;
    Gun gun(const Player& tuning) const;

private:
    Controls held_;
    Controls tapped_;
    std::optional<Vec2> pointer_;
    bool firing_ = false;
    Vec2 aim_way_{1, 0};  ///< On screen, while the mouse does not aim.
    bool mouse_aims_ = false;
    Gun gun_ = Gun::red;
    Steering steering_;
};

}  // namespace apsis
