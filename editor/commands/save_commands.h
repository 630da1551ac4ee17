#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Each saves the shown level, and then the other unsaved files that its tab answers for. `after` runs only once all
/// have been saved.
void save(EditorState& state, const Command& after = {});
void save_as(EditorState& state, const Command& after = {});

/// The same with only these other files. The level is left alone if only they are unsaved.
void save_with(EditorState& state, const Names& others, const Command& after);

void save_all(EditorState& state);
/// Saves each file in the folder that has unsaved work. `after` runs only once all have been saved.
void save_within(EditorState& state, const std::string& folder, const Command& after);
Names unsaved_within(const EditorState& state, const std::string& folder);

void restore_previous_version(EditorState& state);

/// The name that the level's file has or would be given, without its ending.
std::string file_stem(const Document& document);

/// "a.level.json and b.player.json", or "a.level.json and 12 other files".
std::string file_names(const Names& files);

}  // namespace apsis
