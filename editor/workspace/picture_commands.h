#pragma once

#include "editor/workspace/workspace.h"

namespace apsis {

/// Asks for one of the pictures that the editor can read, and hands on its absolute path.
void browse_for_picture(Workspace& workspace, std::function<Result<>(Workspace&, const std::string&)> chosen,
                        std::string title = "Choose a picture", std::string verb = "Choose");

/// Asks which picture the Decor tool is to place.
void browse_for_decor(Workspace& workspace);

/// Copies the starter pictures that the level uses into `sprites/` beside the file that it is about to be saved as, and
/// returns the level that names the copies. A saved level then does not depend on where the editor is installed.
Result<Level> with_starter_pictures_beside(const Level& level, const Folders& folders, const std::string& level_path);

}  // namespace apsis
