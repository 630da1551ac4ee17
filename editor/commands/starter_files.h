#pragma once

#include "core/level/art/art.h"
#include "editor/state/editor_state.h"

/// The sprites and looks that come with the editor are copied beside what is saved with them. A saved file then does
/// not depend on where the editor is installed. No copy replaces another file.
namespace apsis {

/// The art files of the looks that come with the editor.
Names starter_looks(const Folders& folders);

/// Copies what the level uses to beside the file that it is about to be saved as: pictures into `sprites/`, and a look
/// into a folder of its own in `art/`. Returns the level that names the copies.
Result<Level> with_starter_files_beside(const Level& level, const Folders& folders, const std::string& level_path);

/// The same for art with absolute paths, whose pictures go into one folder.
Result<Art> with_starter_pictures_in(Art art, const Folders& folders, const std::string& folder);

}  // namespace apsis
