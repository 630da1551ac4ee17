#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// Whether a file's name says that it is another tool's, or its name is no help and its content does.
bool is_for_import(const std::string& path);

void browse_to_import(EditorState& state);
/// A map goes to the import dialog, and a Unity curve to the jump.
Result<> import_file(EditorState& state, const std::string& path);

void change_import(EditorState& state, const std::function<void(ImportChoices&)>& change);
/// Opens the level that the dialog shows, in a new tab.
void finish_import(EditorState& state);

}  // namespace apsis
