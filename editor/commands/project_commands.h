#pragma once

#include "editor/state/editor_state.h"

/// The project that the Project panel shows. Like the world's, its file is saved at each change. `open_project`, which
/// brings its tabs back too, is in open_commands.h.
namespace apsis {

/// Reads a project's file, from its own path or its folder's, and lists its folder.
Result<OpenProject> watch_project(const std::string& path);
/// Makes it the open project, and its world the open world. The tabs stay as they are.
void take_project(EditorState& state, OpenProject project);
/// Takes up the project that the shown level lies in, if that is not the open one.
void find_project_of_level(EditorState& state);

/// Closes the open project, and those of its tabs that have no unsaved work.
void leave_project(EditorState& state);
/// The same, but only if none has any.
void close_project(EditorState& state);

/// Takes up what has changed on disk, in its file or in its folder. Returns whether anything had.
bool look_at_project(EditorState& state);

/// Makes a change to the file as it is on disk, and saves it.
void change_project(EditorState& state, const std::function<void(Project&)>& change);
void undo_project_change(EditorState& state);

}  // namespace apsis
