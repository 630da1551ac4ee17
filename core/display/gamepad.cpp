#include "core/display/gamepad.h"

#include <fmt/core.h>

#include <sstream>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/display/gl.h"
#include "core/platform/environment.h"
#include "core/platform/places.h"

namespace apsis {
namespace {

Gamepad gamepad_from(const GLFWgamepadstate& state) {
    const auto is_down = [&](int button) { return state.buttons[button] == GLFW_PRESS; };
    const bool trigger_is_half_down = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0;  // It goes from -1 to 1.
    return {
        .stick = {state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]},
        .dpad = {is_down(GLFW_GAMEPAD_BUTTON_DPAD_UP), is_down(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT),
                 is_down(GLFW_GAMEPAD_BUTTON_DPAD_DOWN), is_down(GLFW_GAMEPAD_BUTTON_DPAD_LEFT)},
        .south = is_down(GLFW_GAMEPAD_BUTTON_A),
        .start = is_down(GLFW_GAMEPAD_BUTTON_START),
        .back = is_down(GLFW_GAMEPAD_BUTTON_BACK),
        .right_stick = {state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]},
        .west = is_down(GLFW_GAMEPAD_BUTTON_X),
        .north = is_down(GLFW_GAMEPAD_BUTTON_Y),
        .right_shoulder = is_down(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER) || trigger_is_half_down,
        .left_bumper = is_down(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER),
        .east = is_down(GLFW_GAMEPAD_BUTTON_B),
    };
}

/// GLFW returns success whatever it is given, and tells of a bad line only through its last error. So it is given one
/// line at a time, and the warning can say which.
void add_mappings(const std::string& text, const std::string& source, std::vector<std::string>& warnings) {
    std::vector<int> bad_lines;
    std::istringstream lines(text);
    int line_number = 0;
    glfwGetError(nullptr);
    for (std::string line; std::getline(lines, line);) {
        ++line_number;
        glfwUpdateGamepadMappings(line.c_str());
        const int error = glfwGetError(nullptr);
        if (error != GLFW_NO_ERROR) bad_lines.push_back(line_number);
    }
    if (bad_lines.empty()) return;
    std::string warning = fmt::format("{}: line {} is not a gamepad mapping, and is left out.", source, bad_lines[0]);
    if (bad_lines.size() > 1) warning += fmt::format(" So are {} more.", bad_lines.size() - 1);
    warnings.push_back(warning);
}

}  // namespace

Gamepad read_gamepad() {
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; ++id) {
        GLFWgamepadstate state{};
        const bool is_gamepad = glfwGetGamepadState(id, &state) == GLFW_TRUE;
        if (is_gamepad) return gamepad_from(state);
    }
    return {};
}

std::vector<std::string> load_gamepad_mappings() {
    std::vector<std::string> warnings;
    const std::string folder = platform::user_folder(platform::UserFolder::config);
    const std::string path = paths::join(folder, "gamecontrollerdb.txt");
    if (!folder.empty() && files::exists(path)) {
        const Result<std::string> text = files::read_named(path);
        if (text) {
            add_mappings(*text, path, warnings);
        } else {
            warnings.push_back(text.error().message);
        }
    }
    constexpr const char* variable = "SDL_GAMECONTROLLERCONFIG";
    add_mappings(platform::environment_variable(variable), variable, warnings);
    return warnings;
}

}  // namespace apsis
