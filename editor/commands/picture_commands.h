#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Asks which picture the Decor tool is to place.
void browse_for_decor(EditorState& state);
/// Takes that tool in hand, with this picture.
void choose_decor(EditorState& state, const std::string& path);

/// Copies the starter pictures that the level uses into `sprites/` beside the file that it is about to be saved as, and
/// returns the level that names the copies. A saved level then does not depend on where the editor is installed.
Result<Level> with_starter_pictures_beside(const Level& level, const Folders& folders, const std::string& level_path);

}  // namespace apsis
