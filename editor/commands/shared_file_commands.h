#pragma once

#include "core/level/links.h"
#include "editor/state/editor_state.h"

/// Each file is one document, however many tabs use it: a tab's if it is open, and otherwise one of `state.shared`.
/// Levels only mirror their shared files. Paths are absolute.
namespace apsis {

/// Gives any file as the editor has it now, and otherwise as the disk does. It is a snapshot, which a task may use.
files::Reader present_texts(const EditorState& state);
/// The same, but a file with no unsaved edits comes straight from the disk, which may be newer.
files::Reader unsaved_texts(const EditorState& state);

struct FileChanges {
    /// The new texts of any files, open in a tab or not. A file need not exist yet.
    std::map<std::string, std::string> texts;
    std::optional<Edit> shown;  ///< An edit of the shown level.
};

/// Makes all the changes as one step that can be undone, or fails and makes none. Nothing is written until a save.
Result<> edit_files(EditorState& state, const std::string& label, FileChanges changes);

/// Makes of a text of the file that was at `old_path` the text that it needs after a move.
using MendText = std::function<std::string(const std::string& text, const std::string& old_path)>;
/// Follows files that have been moved and mended on the disk, in every tab, unsaved edit and step of history.
/// `new_path_of` leaves the path of a file that has not moved as it is.
void files_moved(EditorState& state, const Rewrite& new_path_of, const MendText& mend);

/// Brings a tab's mirror up to date. A hidden tab's is left stale until this is called.
void follow_shared_files(EditorState& state, Tab& tab);

/// Hands what tabs have edited in their mirrors to the shared documents, and brings the shown tab up to date. The
/// controller calls it after each command. It is cheap while nothing changes.
void keep_documents_in_step(EditorState& state);

}  // namespace apsis
