#pragma once

#include "editor/state/editor_state.h"

/// Opening the import dialog. import_choosing.h has what is done in it, and import_finishing.h its end.
namespace apsis {

/// Whether a file's name says that it is another tool's, or its name is no help and its content does. A folder is,
/// unless it is a project or a bundle.
bool is_for_import(const std::string& path);

void browse_to_import(EditorState& state);
/// A game goes to the import dialog, and a Unity curve to the jump.
Result<> import_file(EditorState& state, const std::string& path);

bool can_import_again(const EditorState& state);
/// The absolute paths of what the open world was imported from.
Names import_sources(const EditorState& state);
/// Opens the dialog on the first of those that is still there.
void import_again(EditorState& state);
/// The same for any one. If it is gone, it asks where it is now.
void import_source_again(EditorState& state, const std::string& source);

/// Whether the dialog is open, and does not show yet what its choices make.
bool awaits_import_preview(const EditorState& state);

}  // namespace apsis
