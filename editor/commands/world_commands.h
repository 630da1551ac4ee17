#pragma once

#include "editor/state/editor_state.h"

/// The world that the World panel shows. Each change is made to the file as it is on disk, and saved at once.
namespace apsis {

/// Reads it, and starts to watch its file.
Result<OpenWorld> watch_world(const std::string& path);
Result<> open_world(EditorState& state, const std::string& path);
void close_world(EditorState& state);
void browse_to_open_world(EditorState& state);
void browse_to_make_world(EditorState& state);

bool lists_file(const OpenWorld& world, const std::string& path);
/// Unless the open world lists the level, opens one that does from the level's folder or the one above.
void find_world(std::optional<OpenWorld>& world, const std::string& level_path);
/// Returns whether its file had changed.
bool reload_world_if_changed(OpenWorld& world, Notice& notice);

/// An untitled level is saved first.
void add_level_to_world(EditorState& state);
void add_file_to_world(EditorState& state, const std::string& path);
void browse_to_add_to_world(EditorState& state);
void move_in_world(EditorState& state, std::size_t from, std::size_t to);
void remove_from_world(EditorState& state, std::size_t index);
void set_id_in_world(EditorState& state, std::size_t index, const std::string& id);
void undo_world(EditorState& state);

}  // namespace apsis
