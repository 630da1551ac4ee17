#pragma once

#include "editor/workspace/workspace.h"

namespace apsis {

/// Adds a sprite to the level from a picture, with height lines traced along its top, and opens it in the workshop.
Result<> add_sprite(Workspace& workspace, const std::string& image_path);
void browse_to_add_sprite(Workspace& workspace);

/// Takes it in hand for the Ground tool or the Brush, or in the workshop turns to it.
void choose_sprite(Workspace& workspace, const std::string& name);

/// One step of history.
void edit_sprite(Workspace& workspace, std::string label, const std::string& name,
                 const std::function<void(Sprite&)>& change);
/// Its height lines are stretched with it.
void resize_sprite(Sprite& sprite, Vec2 size);
void rename_sprite(Workspace& workspace, const std::string& name, const std::string& new_name);
/// Makes a copy in the level, and opens it in the workshop.
void duplicate_sprite(Workspace& workspace, const std::string& name);

/// Whether the level itself holds the sprite, and no block uses it.
bool can_remove_sprite(const Level& level, const std::string& name);
void remove_sprite(Workspace& workspace, const std::string& name);

}  // namespace apsis
