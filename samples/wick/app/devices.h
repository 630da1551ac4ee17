#pragma once

#include <SDL.h>

#include <optional>
#include <set>

#include "rules/game.h"

namespace wick {

/// The keyboard and any gamepads, as one. It goes by events, so that no tap is lost in a slow frame.
class Devices {
public:
    /// Takes each of SDL's events, and gives any press that it means to a menu.
    std::optional<Button> take(const SDL_Event& event);
    apsis::Controls controls() const;

private:
    std::optional<Button> press(SDL_Scancode key);
    std::optional<Button> move_stick(const SDL_ControllerAxisEvent& motion);

    std::set<SDL_Scancode> held_;  ///< A gamepad's buttons count as the keys that do the same.
    Vec2 stick_;
};

}  // namespace wick
