#pragma once

#include "editor/state/editor_state.h"

/// Which other files a tab answers for, when it is saved or closed.
namespace apsis {

/// Fills in each tab's `unsaved_files`: those that it uses, those that were edited from it, and those that one command
/// changed together with these. A file that is no tab's in any of these ways is every tab's.
void list_unsaved_files(EditorState& state);

/// Of the tab's unsaved files, those that would be left to no tab if it were closed.
Names files_left_by(const Tabs& tabs, std::size_t index);

/// Of the tab's files that have gone from the disk, or can no longer be read from it, while the editor holds them.
Problems problems_on_disk(const EditorState& state, const Tab& tab);

}  // namespace apsis
