#pragma once

#include "editor/workspace/workspace.h"

/// Each exports levels as their tabs show them, saved or not.
namespace apsis {

void browse_to_export(Workspace& workspace);
void browse_to_export_world(Workspace& workspace);

void browse_to_export_tiled(Workspace& workspace);
void browse_to_export_curve(Workspace& workspace);
void copy_unity_curve(Workspace& workspace);

/// Opens the dialog that sets the workspace's `picture`.
void ask_about_picture(Workspace& workspace);
/// The solver's route, or else the last run's; null if there is neither.
const Trail* route_to_picture(const Workspace& workspace);
void browse_to_export_picture(Workspace& workspace, bool as_svg);

/// Exports the level to a folder of the editor's own, and starts the game on that.
void run_in_game(Workspace& workspace);

}  // namespace apsis
