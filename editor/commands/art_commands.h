#pragma once

#include "core/level/art/level_art.h"
#include "editor/state/editor_state.h"

/// Edits of a level's art. Each is one step of undo, in the level or in the shared file.
namespace apsis {

/// Changes the level's art as it is drawn, whole. What comes from the shared file is changed there, and what is new is
/// added there; but with no such file, or with one of the editor's own, both become the level's own. Nothing can be
/// deleted from one of the editor's own, and the user is told so. `also` changes the rest of the level in the same
/// step.
void edit_art(EditorState& state, const std::string& label, const std::function<void(Art&)>& change,
              const std::function<void(Edit&)>& also = {});

/// Changes the level's own art and its file's, each by itself. The file's is changed only if `can_change_art_file`.
using ChangeArtHomes = std::function<void(Art& own, Art& file)>;
void edit_art_homes(EditorState& state, const std::string& label, const ChangeArtHomes& change);
/// The same as a part of a larger edit.
void change_art_homes(Level& level, const ChangeArtHomes& change);

/// Whether the level has an art file that could be read, and is not one of the editor's own.
bool can_change_art_file(const EditorState& state);
/// False for a prefab that only shows a level's art, and then the user is told so.
bool require_art_of_its_own(EditorState& state);

/// Opens the Art panel.
void show_art(EditorState& state, ArtPage page, const std::string& item = {});
/// The same at the item that holds a field, as in `skins.player.scale`.
void show_art_at(EditorState& state, const std::string& place);

/// The page that lists what a field with that meaning names.
ArtPage page_of(Meaning meaning);

}  // namespace apsis
