#include "core/display/controller.h"

#include <algorithm>
#include <utility>

#include "core/display/gl.h"

namespace apsis {

Gamepad read_gamepad() {
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; ++id) {
        GLFWgamepadstate state{};
        if (glfwGetGamepadState(id, &state) == GLFW_FALSE) continue;
        const auto down = [&](int button) { return state.buttons[button] == GLFW_PRESS; };
        return {{state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
                {down(GLFW_GAMEPAD_BUTTON_DPAD_UP), down(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT),
                 down(GLFW_GAMEPAD_BUTTON_DPAD_DOWN), down(GLFW_GAMEPAD_BUTTON_DPAD_LEFT)},
                down(GLFW_GAMEPAD_BUTTON_A),
                down(GLFW_GAMEPAD_BUTTON_START),
                down(GLFW_GAMEPAD_BUTTON_BACK),
                {state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
                down(GLFW_GAMEPAD_BUTTON_X),
                down(GLFW_GAMEPAD_BUTTON_Y),
                down(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER) || state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0,
                down(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER),
                down(GLFW_GAMEPAD_BUTTON_B)};
    }
    return {};
}

void Controller::set_key(const std::string& place, bool down) {
    if (down) {
        keys_.insert(place);
    } else {
        keys_.erase(place);
    }
}

void Controller::set_gamepad(const Gamepad& pad) {
    last_pad_ = std::exchange(pad_, pad);
}

Vec2 Controller::stick() const {
    const auto way = [&](const char* arrow, const char* letter, std::size_t dpad) {
        return holds(arrow) || holds(letter) || pad_.dpad[dpad] ? 1.0 : 0.0;
    };
    const Vec2 keys{way("Right", "D", 1) - way("Left", "A", 3), way("Down", "S", 2) - way("Up", "W", 0)};
    if (keys != Vec2{}) return keys;
    // A stick neither rests at zero nor quite reaches its rim.
    constexpr double dead = 0.22;
    constexpr double full = 0.9;
    return normalized(pad_.stick) * std::clamp((length(pad_.stick) - dead) / (full - dead), 0.0, 1.0);
}

}  // namespace apsis
