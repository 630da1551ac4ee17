#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Looks at the files that are in use, and takes up what has happened to them outside the editor. Returns whether there
/// is something new to show.
bool look_outside(EditorState& state);

/// The part of that which is for pictures. It costs little, and changes no level, so it may be done in play too.
bool look_at_pictures(EditorState& state);

}  // namespace apsis
