#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

std::string recovery_folder(const Folders& folders);

/// Asks about the unsaved work of editors that are no longer running, if there is any.
void offer_recovery(EditorState& state);

}  // namespace apsis
