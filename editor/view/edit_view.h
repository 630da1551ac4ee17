#pragma once

#include "editor/state/editor_state.h"
#include "editor/view/playtest_marks.h"

namespace apsis {

/// Adds the level as it is edited, with its overlays, and over them what the tool shows.
PlaytestMarks draw_edited_level(Scene& scene, const EditorState& state, const Editing& editing, const Pointer& pointer,
                                bool hovers);

}  // namespace apsis
