#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

void copy_selected(EditorState& state);
void cut_selected(EditorState& state);
/// About a point, or with none where it was copied from.
void paste_clipboard(EditorState& state, std::optional<Vec2> at);

}  // namespace apsis
