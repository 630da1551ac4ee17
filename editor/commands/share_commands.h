#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Asks whether to share the level or its world, and as a page or a zip, and then where to write that.
void share_for_playtesting(EditorState& state);

}  // namespace apsis
