#pragma once

#include "editor/state/editor_state.h"

/// Each asks for a folder, and ends with its project open.
namespace apsis {

void browse_to_make_project(EditorState& state);
/// If the folder lies in no project, it offers to make one of it.
void browse_to_open_project(EditorState& state);
/// Makes a project of a folder that has levels already.
void browse_to_adopt_folder(EditorState& state);

}  // namespace apsis
