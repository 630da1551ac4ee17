#pragma once

#include "editor/state/editor_state.h"
#include "editor/view/run_view.h"

namespace apsis {

/// Shades the traps. While the Audit panel is open, it also marks what is skipped or unreached, and shows the chosen
/// advice as a ghost.
void draw_audit(Scene& scene, const EditorState& state, double pixel, const ShownFrames& frames);

}  // namespace apsis
