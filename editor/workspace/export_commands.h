#pragma once

#include "editor/workspace/workspace.h"

/// Each exports levels as their tabs show them, saved or not.
namespace apsis {

void browse_to_export(Workspace& workspace);
void browse_to_export_world(Workspace& workspace);

/// Exports the level to a folder of the editor's own, and starts the game on that.
void run_in_game(Workspace& workspace);

}  // namespace apsis
