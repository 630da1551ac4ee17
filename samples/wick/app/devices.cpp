#include "app/devices.h"

namespace wick {
namespace {

// As shares of the stick's reach.
constexpr double dead_zone = 0.25;  // A worn stick rests this far out.
constexpr double menu_tilt = 0.6;

SDL_Scancode key_for(int pad_button) {
    switch (pad_button) {
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return SDL_SCANCODE_LEFT;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return SDL_SCANCODE_RIGHT;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return SDL_SCANCODE_UP;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return SDL_SCANCODE_DOWN;
        case SDL_CONTROLLER_BUTTON_A: return SDL_SCANCODE_SPACE;
        case SDL_CONTROLLER_BUTTON_START: return SDL_SCANCODE_ESCAPE;
        default: return SDL_SCANCODE_UNKNOWN;
    }
}

}  // namespace

std::optional<Button> Devices::take(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN: return event.key.repeat ? std::nullopt : press(event.key.keysym.scancode);
        case SDL_KEYUP: held_.erase(event.key.keysym.scancode); break;
        case SDL_CONTROLLERBUTTONDOWN: return press(key_for(event.cbutton.button));
        case SDL_CONTROLLERBUTTONUP: held_.erase(key_for(event.cbutton.button)); break;
        case SDL_CONTROLLERAXISMOTION: return move_stick(event.caxis);
        case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            break;
        default: break;
    }
    return std::nullopt;
}

apsis::Controls Devices::controls() const {
    const auto either = [&](SDL_Scancode a, SDL_Scancode b) {
        return held_.contains(a) || held_.contains(b) ? 1.0 : 0.0;
    };
    const Vec2 keys{either(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - either(SDL_SCANCODE_LEFT, SDL_SCANCODE_A),
                    either(SDL_SCANCODE_DOWN, SDL_SCANCODE_S) - either(SDL_SCANCODE_UP, SDL_SCANCODE_W)};
    return {.stick = length(stick_) > dead_zone ? stick_ : keys, .jump = held_.contains(SDL_SCANCODE_SPACE)};
}

std::optional<Button> Devices::press(SDL_Scancode key) {
    held_.insert(key);
    if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W) return Button::up;
    if (key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_S) return Button::down;
    if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_SPACE) return Button::accept;
    if (key == SDL_SCANCODE_ESCAPE) return Button::pause;
    return std::nullopt;
}

std::optional<Button> Devices::move_stick(const SDL_ControllerAxisEvent& motion) {
    const bool was_tilted = std::abs(stick_.y) > menu_tilt;
    const double share = static_cast<double>(motion.value) / SDL_JOYSTICK_AXIS_MAX;
    if (motion.axis == SDL_CONTROLLER_AXIS_LEFTX) stick_.x = share;
    if (motion.axis == SDL_CONTROLLER_AXIS_LEFTY) stick_.y = share;
    if (was_tilted || std::abs(stick_.y) <= menu_tilt) return std::nullopt;
    return stick_.y < 0 ? Button::up : Button::down;
}

}  // namespace wick
