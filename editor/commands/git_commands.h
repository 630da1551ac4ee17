#pragma once

#include "core/check/problem.h"
#include "editor/state/command.h"

/// Working in a git repository. A merge is written to the file on disk, which the editor then follows as it does any
/// change from outside.
namespace apsis {

/// If the file has conflict markers, it offers to merge the file from them, and returns true. `then` runs once that is
/// done.
bool offer_to_merge_markers(EditorState& state, const std::string& path, const Command& then = {});

/// Whether it is that of a file which cannot be read for its conflict markers.
bool is_about_conflict_markers(const Problem& problem);

/// Offers that for the shown level's file, and for each of its shared files in turn.
void offer_to_merge_marked_files(EditorState& state);

/// Whether there is a project, or a saved level, from which to find a repository.
bool has_place_on_disk(const EditorState& state);

/// Says so if git has left the file with a conflict. After `apsis merge`, nothing in the file shows that.
void warn_if_unmerged(EditorState& state, const std::string& path);

/// Goes through the files that git has left with conflicts, with markers or without, and asks which side is to stand.
void review_merge_conflicts(EditorState& state);

/// Makes the repository merge our files with `apsis merge`. `program` is where that command is.
void set_up_repository(EditorState& state, const std::string& program);

}  // namespace apsis
