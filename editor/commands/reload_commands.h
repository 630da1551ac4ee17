#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Brings what a file now holds into its document, open in a tab or shared. Unsaved edits are merged with it, and only
/// a conflict asks. `then` runs once that is done; `unreadable` runs instead if the file cannot be read.
void reload_document(EditorState& state, const std::string& path, const Command& then, const OnFailure& unreadable);

}  // namespace apsis
