#pragma once

#include "editor/state/editor_state.h"
#include "editor/view/run_view.h"

namespace apsis {

/// Adds the Reach overlay, the route with its tightest jumps, and the answer about a point.
void draw_solver(Scene& scene, const EditorState& state, double pixel, const ShownFrames& frames);

}  // namespace apsis
