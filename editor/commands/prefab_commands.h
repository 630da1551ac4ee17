#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// A prefab as the editor has it now, with any edits that are not saved.
Result<Level> present_prefab(const EditorState& state, const std::string& path);

void browse_to_save_prefab(EditorState& state);
void browse_to_add_prefab(EditorState& state);
/// Puts a prefab's file in the palette for good, and takes it in hand.
Result<> add_prefab(EditorState& state, const std::string& path);
/// Takes it out of the palette, and leaves its file.
void forget_prefab(EditorState& state, const std::string& path);
void choose_prefab(EditorState& state, const std::string& path);

/// Fills the palette with the editor's own prefabs, those beside the level or in `prefabs/` there, the project's,
/// and those that the user has added.
void list_prefabs(EditorState& state);

}  // namespace apsis
