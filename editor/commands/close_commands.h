#pragma once

#include "editor/state/editor_state.h"

/// Each asks first about unsaved work.
namespace apsis {

void close_tab(EditorState& state, std::size_t index);
void quit(EditorState& state);

}  // namespace apsis
