#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// A new level in a stand-in tab, with the user's preferences and the world that was last open.
EditorState starting_state(Folders folders);

std::string preferences_path(const Folders& folders);

}  // namespace apsis
