#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Adds the level as it is edited, with its overlays, and over them what the tool shows.
void draw_edited_level(Scene& scene, const EditorState& state, const Editing& editing, const Pointer& pointer,
                       bool hovers);

}  // namespace apsis
