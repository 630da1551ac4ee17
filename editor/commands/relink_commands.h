#pragma once

#include "editor/state/editor_state.h"

/// Mending a level whose files are no longer where it names them. Paths are absolute.
namespace apsis {

/// Asks where the file is now. The browser starts at the project's one file of that name, if there is one.
void browse_to_relink(EditorState& state, const std::string& old_path);

/// For a file that has gone from the disk while the editor held it: asks whether to relink, or to write it again.
void ask_about_gone_file(EditorState& state, const std::string& path);

/// The level with one file replaced by another wherever it is named. Other files that are
/// missing from the same folder are looked for beside the new one.
Level with_file_relinked(const Level& level, const std::string& old_path, const std::string& new_path);

/// Gives each of the level's paths the capitals that the disk has for it.
void spell_paths_as_on_disk(EditorState& state);

}  // namespace apsis
