#pragma once

#include "editor/state/editor_state.h"

/// Moving and renaming the open project's files and folders. All that names them is mended, on disk and in the tabs.
namespace apsis {

void move_file(EditorState& state, const FileMove& move);
/// Asks for its new name and folder.
void browse_to_move(EditorState& state, const std::string& path);
void undo_move(EditorState& state);

}  // namespace apsis
