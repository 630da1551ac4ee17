#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// `after` runs only after a save that succeeded.
void save(EditorState& state, const Command& after = {});
void save_as(EditorState& state, const Command& after = {});

void save_all(EditorState& state);

void restore_previous_version(EditorState& state);

/// The name that the level's file has or would be given, without its ending.
std::string file_stem(const Document& document);

}  // namespace apsis
