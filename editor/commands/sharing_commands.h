#pragma once

#include "editor/state/editor_state.h"

/// Moving the player's tuning and sprites into and out of shared files. While a level names such a file, what the file
/// holds is edited through the level, and is saved with it.
namespace apsis {

void browse_to_share_player(EditorState& state);
void browse_to_use_player(EditorState& state);
void unshare_player(Document& document);

/// Moves one of the level's own sprites, or all of them, into a new file or an old one.
void browse_to_share_sprites(EditorState& state, const std::optional<std::string>& name);
void browse_to_use_sprites(EditorState& state);
/// Stops using the file. The sprites of it that blocks use are copied into the level.
void unshare_sprites(Document& document, const std::string& library_path);

/// Makes the level use a tuning, a sprite library, a types file or an art file, by its absolute path.
void use_shared_file(EditorState& state, const std::string& path);
/// The same for those that the open project gives a new level.
void use_project_files(EditorState& state);

}  // namespace apsis
