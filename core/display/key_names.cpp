#include "core/display/key_names.h"

#include <string_view>

#include "core/display/gl.h"

namespace apsis {

std::string key_place(int key) {
    // The codes of the keys that type are their characters in ASCII.
    if (key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) return {static_cast<char>(key)};
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    switch (key) {
        case GLFW_KEY_SPACE: return "Space";
        case GLFW_KEY_ESCAPE: return "Esc";
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return "Enter";
        case GLFW_KEY_TAB: return "Tab";
        case GLFW_KEY_BACKSPACE: return "Backspace";
        case GLFW_KEY_INSERT: return "Insert";
        case GLFW_KEY_DELETE: return "Delete";
        case GLFW_KEY_RIGHT: return "Right";
        case GLFW_KEY_LEFT: return "Left";
        case GLFW_KEY_DOWN: return "Down";
        case GLFW_KEY_UP: return "Up";
        case GLFW_KEY_HOME: return "Home";
        case GLFW_KEY_END: return "End";
        case GLFW_KEY_KP_ADD: return "=";
        case GLFW_KEY_KP_SUBTRACT: return "-";
        case GLFW_KEY_KP_0: return "0";
        default: return {};
    }
}

std::string key_name(int key, int scancode) {
    const char* label = glfwGetKeyName(key, scancode);
    const std::string_view typed = label ? label : "";
    // Some layouts type digits only with Shift, so the row of digits goes by its places.
    const bool is_in_digit_row = key >= GLFW_KEY_0 && key <= GLFW_KEY_9;
    const bool types_ascii = typed.size() == 1;
    if (is_in_digit_row || !types_ascii) return key_place(key);

    const char character = typed.front();
    if (character >= 'a' && character <= 'z') return {static_cast<char>(character - 'a' + 'A')};
    // Zooming in is "=" because that key has "+" on a US keyboard.
    if (character == '+') return "=";
    return {character};
}

}  // namespace apsis
