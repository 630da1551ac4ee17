#pragma once

#include <span>
#include <string_view>

#include "editor/tools/handles.h"
#include "editor/tools/placing.h"

namespace apsis {

struct Tool {
    /// Where it is offered. The workshop's tools work in a sprite's pixels, and not in the level.
    enum class Shelf { palette, prefabs, tiles, workshop };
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
};

/// In the order of the palette; the first is Select.
std::span<const Tool> all_tools();
/// The Select tool if there is none with that id.
const Tool& find_tool(std::string_view id);

// The gestures, a file to each.
GesturePtr start_select(const Editing& editing, const Pointer& pointer);
GesturePtr start_ruler(const Editing& editing, const Pointer& pointer);
/// Collects the points of an outline or a path for `place`.
GesturePtr start_points(const Editing& editing, const Pointer& pointer, std::string label, bool closed, Place place);
/// With `takes_two_clicks`, a click on the button only starts it.
GesturePtr start_wire(std::string from, bool takes_two_clicks = false);

std::vector<Tool> workshop_tools();

Tool arc_tool();
std::vector<Tool> tile_tools();

/// The tile layer that the tile tools work on: the selected one, or else the last on the active layer, or else the
/// first that is open. Null if there is none.
const Entity* tile_layer_in_hand(const Editing& editing);

}  // namespace apsis
