#pragma once

#include <set>

#include "editor/state/editor_state.h"

/// Reading returned playtests into the editor. `open_playtests`, which also shows them, is in open_commands.h.
namespace apsis {

/// Whether it is a playtest, under whatever name, or a folder that has some and is no project's.
bool holds_playtests(const std::string& path);

/// What came of reading some files.
struct PlaytestsRead {
    Names failures;  ///< Each names its file.
    std::size_t files = 0;
    std::size_t attempts = 0;
    std::size_t repeats = 0;  ///< Those of the attempts that were here already.
    std::set<std::string> level_ids;
};

using OnPlaytestsRead = std::function<void(EditorState&, const PlaytestsRead&)>;

/// Adds the files, and those in any folders, in a task. A file that cannot be read is passed over.
void read_playtests(EditorState& state, Names paths, OnPlaytestsRead after);

/// The open project forgets them too. The files stay on the disk.
void clear_playtests(EditorState& state);
/// Puts them away if they are the open project's, which still remembers them.
void leave_projects_playtests(EditorState& state);
void bring_back_projects_playtests(EditorState& state);

}  // namespace apsis
