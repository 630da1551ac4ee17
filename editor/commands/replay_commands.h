#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Records the latest run's inputs against the level as it is now, and says whether they win there.
void browse_to_save_replay(EditorState& state);
/// The same, beside the level, which is first saved if it is untitled.
void save_as_own_replay(EditorState& state);

/// Each of these puts a replay in the Timeline.
void show_replay(EditorState& state, std::string title, Replay replay);
Result<> open_replay(EditorState& state, const std::string& path);
void browse_to_open_replay(EditorState& state);
void open_own_replay(EditorState& state);

}  // namespace apsis
