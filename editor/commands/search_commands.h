#pragma once

#include "editor/state/editor_state.h"

/// Searching the open project, with unsaved edits as they stand. The Project panel shows what is found.
namespace apsis {

void find_words(EditorState& state, const std::string& words);
/// Of a file or a folder, by its absolute path.
void find_uses_of_file(EditorState& state, const std::string& path);
void find_uses_of_type(EditorState& state, const std::string& name);
void find_uses_of_sprite(EditorState& state, const std::string& name);

/// Of the one selected entity's prefab, type, sprite or picture: the first of those that it has.
bool can_find_uses_of_selection(const EditorState& state);
void find_uses_of_selection(EditorState& state);

/// Opens a level, a prefab or a world, or the project's settings. Of any other file it finds the uses.
void open_in_project(EditorState& state, const std::string& path);
/// The same, and shows the entity.
void go_to_hit(EditorState& state, const SearchHit& hit);

}  // namespace apsis
