#pragma once

#include "editor/state/editor_state.h"

/// Taking up a tool, and the ways back to editing from every other mode.
namespace apsis {

void choose_tool(EditorState& state, std::string_view id);
/// Ends any gesture, and leaves the level as it was before it.
void cancel_gesture(EditorState& state);

/// Keeps the run for the Timeline. It also ends one that is held.
void stop_play(EditorState& state);
void close_workshop(EditorState& state);

/// Ends what belongs to the tab that is shown: its mode, and any gesture. A held run stays.
void return_to_editing(EditorState& state);

/// Backs out of one thing: a gesture, then the mode, then the tool in hand, then the selection.
void back_out(EditorState& state);

}  // namespace apsis
