#pragma once

#include <array>
#include <string>
#include <vector>

#include "apsis/vec2.h"

namespace apsis {

/// A gamepad's state, in the standard layout.
struct Gamepad {
    /// Places in `dpad`.
    enum Dpad { up, right, down, left };

    Vec2 stick;
    std::array<bool, 4> dpad{};
    bool south = false;
    bool start = false;
    bool back = false;
    Vec2 right_stick;
    bool west = false;
    bool north = false;
    bool right_shoulder = false;  ///< The bumper or the trigger.
    bool left_bumper = false;
    bool east = false;
};

/// The first gamepad that is plugged in; at rest if there is none. The window must be open.
Gamepad read_gamepad();

/// Adds the user's mappings, in SDL's format, to those that GLFW was built with: first `gamecontrollerdb.txt` in the
/// user's config folder, and then SDL_GAMECONTROLLERCONFIG. A later mapping for a gamepad replaces an earlier. Returns
/// a warning for each source that could not be used whole. Opening the window calls it.
std::vector<std::string> load_gamepad_mappings();

}  // namespace apsis
