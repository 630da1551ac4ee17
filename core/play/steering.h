#pragma once

#include "apsis/vec2.h"

namespace apsis {

/// Turns keys or a stick into an Input's `move`. The player goes the way that they point on screen, and a held
/// direction keeps the sense that it started with, so that holding right runs whole laps of a planet.
class Steering {
public:
    /// `stick` and `up` are both as seen on screen. Call it once a tick.
    double move(Vec2 stick, Vec2 up);

private:
    Vec2 held_;  ///< Where the stick pointed when the sense was chosen.
    double sense_ = 0;
};

}  // namespace apsis
