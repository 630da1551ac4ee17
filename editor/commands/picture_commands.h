#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Asks which picture the Decor tool is to place.
void browse_for_decor(EditorState& state);
/// Takes that tool in hand, with this picture.
void choose_decor(EditorState& state, const std::string& path);

}  // namespace apsis
