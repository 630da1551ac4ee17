#pragma once

#include "core/level/art/level_art.h"
#include "editor/state/editor_state.h"

/// Edits of a level's art. Each is one step of undo, in the level or in the shared file.
namespace apsis {

/// Changes the level's art as it is drawn, whole. What comes from the shared file is changed there, and what is new is
/// added there; but with no such file, or with one of the editor's own, both become the level's own.
void edit_art(EditorState& state, const std::string& label, const std::function<void(Art&)>& change);

/// Opens the Art panel.
void show_art(EditorState& state, ArtPage page, const std::string& item = {});

/// The page that lists what a field with that meaning names.
ArtPage page_of(Meaning meaning);

}  // namespace apsis
