#pragma once

#include <string>
#include <variant>
#include <vector>

#include "apsis/vec2.h"

namespace apsis {

struct Modifiers {
    bool ctrl = false;
    bool shift = false;
    bool alt = false;

    bool operator==(const Modifiers&) const = default;
};

/// Keys go by name: "A", "5", "F5", "Space", "Left", "Esc". A modifier key has an empty one.
struct KeyEvent {
    std::string name;   ///< The letter that it types in the user's layout, for shortcuts.
    std::string place;  ///< The key in that place on a US keyboard, for movement.
    bool down = false;
    bool repeat = false;
    Modifiers modifiers;  ///< As they are after it.
};

struct ButtonEvent {
    int button = 0;  ///< Left, right, middle.
    bool down = false;
    int clicks = 1;  ///< 2 for the second press of a double click.
    Modifiers modifiers;
};

struct MoveEvent {
    Vec2 position;
};
struct LeaveEvent {};
struct ScrollEvent {
    Vec2 amount;
};
struct TextEvent {
    char32_t character = 0;
};
struct FocusEvent {
    bool focused = false;
};
struct DropEvent {
    std::vector<std::string> paths;
};
struct CloseEvent {};
struct RedrawEvent {};

using WindowEvent = std::variant<KeyEvent, ButtonEvent, MoveEvent, LeaveEvent, ScrollEvent, TextEvent, FocusEvent,
                                 DropEvent, CloseEvent, RedrawEvent>;

}  // namespace apsis
