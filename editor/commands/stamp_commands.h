#pragma once

#include "editor/state/editor_state.h"

/// The stamps of tiles that a level's art keeps.
namespace apsis {

/// Keeps the selected tiles, or else the ones that are painted with, under a name of its own.
void keep_stamp(EditorState& state);
/// Takes it in hand, to paint with.
void choose_kept_stamp(EditorState& state, const std::string& name);
void rename_stamp(EditorState& state, const std::string& name, const std::string& new_name);
void remove_stamp(EditorState& state, const std::string& name);

}  // namespace apsis
