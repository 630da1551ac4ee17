#pragma once

#include <span>
#include <string_view>

#include "editor/tools/gesture.h"

namespace apsis {

struct Tool {
    std::string_view id;
    std::string_view label;
    std::string_view shortcut;
    std::string_view help;
    std::string_view hint;  ///< What a click and each modifier would do.
    /// Null if a press there starts nothing.
    std::function<GesturePtr(const Editing&, const Pointer&)> press;
    /// Shows what a press would do.
    std::function<void(const Editing&, const Pointer&, Shapes&)> hover;
    bool uses_handles = true;  ///< Whether the selection's handles can be dragged while it is in hand.
};

/// In the order of the palette; the first is Select.
std::span<const Tool> all_tools();
/// The Select tool if there is none with that id.
const Tool& find_tool(std::string_view id);

// The gestures, a file to each.
GesturePtr start_select(const Editing& editing, const Pointer& pointer);
GesturePtr start_polygon(const Editing& editing, const Pointer& pointer);
/// With `takes_two_clicks`, a click on the button only starts it.
GesturePtr start_wire(std::string from, bool takes_two_clicks = false);

}  // namespace apsis
