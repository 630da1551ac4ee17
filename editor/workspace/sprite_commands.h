#pragma once

#include "editor/workspace/workspace.h"

namespace apsis {

/// Adds a sprite to the level from a picture, with height lines along its opaque top, and takes it in hand.
Result<> add_sprite(Workspace& workspace, const std::string& image_path);
void browse_to_add_sprite(Workspace& workspace);

/// Takes up the Ground tool with that sprite.
void choose_sprite(Workspace& workspace, const std::string& name);

/// Whether the level itself holds the sprite, and no block uses it.
bool can_remove_sprite(const Level& level, const std::string& name);
void remove_sprite(Workspace& workspace, const std::string& name);

/// Copies the starter pictures that the level uses into `sprites/` beside the file that it is about to be saved as, and
/// returns the level that names the copies. A saved level then does not depend on where the editor is installed.
Result<Level> with_starter_pictures_beside(const Level& level, const Folders& folders, const std::string& level_path);

}  // namespace apsis
