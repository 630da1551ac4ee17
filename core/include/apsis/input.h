#pragma once

#include "apsis/vec2.h"

namespace apsis {

enum class Gun { red, blue };

/// The whole controller, for one tick.
struct Input {
    double move = 0;  ///< From -1 to 1 in the player's own frame: +1 is right when upright.
    bool jump = false;
    double aim = 0;  ///< A world angle, in degrees.
    bool grab = false;
    bool fire = false;
    Gun gun = Gun::red;
    bool resync = false;  ///< Rebuilds the props' physics before the tick.
    double climb = 0;     ///< From -1 to 1 in the player's own frame: +1 is up. It works ladders, and aims a dash.
    bool dash = false;    ///< It acts when it turns true.

    bool operator==(const Input&) const = default;
};

/// What a person is holding down, on the keyboard and the gamepad together.
struct Controls {
    Vec2 stick;  ///< As seen on screen.
    bool jump = false;
    bool grab = false;
    bool fire = false;
    bool swap = false;  ///< Takes the other gun.
    Vec2 aim;           ///< A gamepad's, as seen on screen; zero while it rests.
    bool dash = false;
};

}  // namespace apsis
