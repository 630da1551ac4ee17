#pragma once

#include "editor/state/editor_state.h"

namespace apsis {

/// The committed level's own problems as it is now. The cache learns of each picture that it names, and so watches it.
const Problems& check_document(const Document& document, FileCache& cache);

/// Files that the level names may have come, gone or changed.
void doubt_files(Tab& tab, const FileCache& cache);

/// If the shown level has errors, says so, shows the Problems panel, and returns false.
bool require_no_errors(EditorState& state, std::string_view doing);

}  // namespace apsis
