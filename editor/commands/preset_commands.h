#pragma once

#include "editor/state/editor_state.h"

/// The user's own jump presets are player files in a folder beside the preferences.
namespace apsis {

void list_own_presets(EditorState& state);
void apply_preset(EditorState& state, const JumpPreset& preset);
void save_preset(EditorState& state, const std::string& name);
void remove_preset(EditorState& state, const std::string& name);

}  // namespace apsis
