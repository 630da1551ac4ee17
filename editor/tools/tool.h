#pragma once

#include <string_view>

#include "editor/tools/handles.h"

namespace apsis {

struct Tool {
    /// Where it is offered. The workshop's tools work in a sprite's pixels, and not in the level.
    enum class Shelf { palette, more, types, prefabs, tiles, workshop };
    std::string_view id;
    std::string_view label;
    std::string_view shortcut;
    std::string_view help;
    std::string_view hint;  ///< What a click and each modifier would do.
    /// Null if a press there starts nothing.
    std::function<GesturePtr(const Editing&, const Pointer&)> press;
    /// Shows what a press would do.
    std::function<void(const Editing&, const Pointer&, Shapes&)> hover;
    /// What can be dragged while it is in hand; null for nothing.
    Handles (*handles)(const Editing&, const Pointer&) = selected_handles;
    bool adds = false;  ///< Whether it puts new things on the active layer.
    Shelf shelf = Shelf::palette;
    /// Why a press there would do nothing, or else empty. Null if there is never anything to say.
    std::string (*objection)(const Editing&, const Pointer&) = nullptr;
};

}  // namespace apsis
