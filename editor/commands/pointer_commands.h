#pragma once

#include "editor/state/editor_state.h"

/// What the pointer does in the view, in each mode.
namespace apsis {

void press_in_view(EditorState& state, const Pointer& pointer);
void move_in_view(EditorState& state, const Pointer& pointer);
void release_in_view(EditorState& state, const Pointer& pointer);
/// It may ask for the context menu.
void right_click_in_view(EditorState& state, const Pointer& pointer);

}  // namespace apsis
