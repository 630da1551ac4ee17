#pragma once

#include "editor/commands/prompt_commands.h"
#include "editor/state/editor_state.h"

namespace apsis {

/// Opens a level or a prefab in a tab, and then runs `after`. A sample opens as an untitled copy, so that a save never
/// overwrites it.
void open_level(EditorState& state, const std::string& path, const Command& after = {});

/// Takes the place of the open project, and brings back the tabs that it had. `path` is its file's or its folder's.
Result<> open_project(EditorState& state, const std::string& path);

/// Opens a project, a level, a world, a replay or a prefab, or imports another tool's file.
void open_file(EditorState& state, const std::string& path, const OnFailure& failed = showing_error("Could not open"));
/// The same for a file that is dropped on the window, where a picture becomes a sprite.
void open_dropped(EditorState& state, const std::string& path);

/// Takes the playtests, and the folders of them, out of some paths, so that they can be read together.
Names take_out_playtests(Names& paths);
/// Reads them, and shows them in the Playtests panel. If none is for the shown level, it opens one that they are for.
void open_playtests(EditorState& state, Names paths);
/// The key is a TestedLevel's.
void open_tested_level(EditorState& state, const std::string& key);

void browse_to_open(EditorState& state);

}  // namespace apsis
