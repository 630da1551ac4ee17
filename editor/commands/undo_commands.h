#pragma once

#include "editor/state/editor_state.h"

/// Undo in a tab takes back the newest step among its level's, those of the shared files that the level uses, and those
/// that were made from it in any other file. The steps that one command made in several files go together.
namespace apsis {

/// One command, as the shown tab sees it.
struct ListedStep {
    StepMark mark;
    bool is_undone = false;
    const History::Step* own = nullptr;  ///< Its step in the shown level, if it has one.
    Names files;                         ///< The other files that it changed.
};

/// What undo and redo would reach, if anything.
std::optional<ListedStep> step_to_undo(const EditorState& state);
std::optional<ListedStep> step_to_redo(const EditorState& state);

/// All that they can reach, from the oldest to the last that could be redone.
std::vector<ListedStep> listed_steps(const EditorState& state);

void undo(EditorState& state);
void redo(EditorState& state);
/// Undoes or redoes until so many of the listed steps are done.
void go_to_step(EditorState& state, std::size_t steps_done);

}  // namespace apsis
