#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Makes what the import dialog shows, and opens it. Unsaved work in a project that it goes into is saved first. If
/// anything fails or is cancelled, the dialog stays.
void finish_import(EditorState& state);

/// The files that it would save first.
Names unsaved_before_import(const EditorState& state);

}  // namespace apsis
