#pragma once

#include "editor/workspace/workspace.h"

/// Noticing what happens to files outside the editor, and bringing back what a crash left.
namespace apsis {

/// Looks at the files that are in use. Call it about once a second. Returns whether there is something new to show.
bool look_outside(Workspace& workspace);

std::string recovery_folder(const Folders& folders);

/// Asks about the unsaved work of editors that are no longer running, if there is any.
void offer_recovery(Workspace& workspace);

}  // namespace apsis
