#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// The next click in the view chooses the selection's parent.
void choose_parent(EditorState& state);

/// Each family keeps its own movers. With an empty id, they are released. A refusal says why.
void move_to_parent(EditorState& state, const Selection& children, const std::string& parent);

/// Sets the field itself, as the inspector does.
void set_parent_field(EditorState& state, const Selection& children, const std::string& parent);

/// Runs a command, and says so if that has changed a parent of the selection.
void run_telling_of_parents(EditorState& state, const Command& command);

}  // namespace apsis
