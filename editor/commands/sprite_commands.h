#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Adds a sprite to the level from a picture, with height lines traced along its top, and opens it in the workshop.
Result<> add_sprite(EditorState& state, const std::string& image_path);
void browse_to_add_sprite(EditorState& state);

/// Takes it in hand for the Ground tool or the Brush, or in the workshop turns to it.
void choose_sprite(EditorState& state, const std::string& name);

void rename_sprite(EditorState& state, const std::string& name, const std::string& new_name);
/// Makes a copy in the level, and opens it in the workshop.
void duplicate_sprite(EditorState& state, const std::string& name);

/// Whether the level itself holds the sprite, and no block uses it.
bool can_remove_sprite(const Level& level, const std::string& name);
void remove_sprite(Document& document, const std::string& name);

}  // namespace apsis
