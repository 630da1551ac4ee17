#pragma once

#include "editor/workspace/workspace.h"

namespace apsis {

/// The user's folders, and the program's own.
Folders system_folders();

/// Starts `apsis-play`, from beside the editor, with no shell. It outlives the editor.
Result<> start_game(const Names& arguments);

}  // namespace apsis
