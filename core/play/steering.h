#pragma once

#include <array>

#include "apsis/vec2.h"

namespace apsis {

/// What `climb` could do for the player now. The more that is, the more readily a direction climbs and does not run.
enum class ClimbUse {
    none,    ///< Nothing, anywhere in the level.
    later,   ///< Nothing where the player stands.
    aim,     ///< It would aim a dash, or fall fast.
    ladder,  ///< A ladder is within reach.
};

/// An Input's two axes.
struct Steer {
    double move = 0;
    double climb = 0;

    bool operator==(const Steer&) const = default;
};

/// Turns keys or a stick into an Input's `move` and `climb`. The player goes the way that they point on screen, and a
/// held direction keeps the meaning that it started with, so that holding right runs whole laps of a planet.
class Steering {
public:
    /// `stick` and `up` are both as seen on screen. Call it once a tick.
    Steer steer(Vec2 stick, Vec2 up, ClimbUse use);

private:
    /// One of the screen's two axes, read as a pair of keys.
    struct Axis {
        double pressed = 0;  ///< -1, 0 or 1.
        double climb = 0;    ///< The same. It is 0 for an axis that runs.
    };

    double move(Vec2 stick, Vec2 up);
    void read_axes(Vec2 way, Vec2 up, ClimbUse use);

    std::array<Axis, 2> axes_;
    Vec2 held_;  ///< Where the stick pointed when the sense of `move` was chosen.
    double sense_ = 0;
};

/// For one who plays in the player's own frame: right is always its right, and up its up.
Steer steer_in_own_frame(Vec2 stick, ClimbUse use);

}  // namespace apsis
