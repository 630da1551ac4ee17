#pragma once

#include "editor/workspace/workspace.h"

namespace apsis {

/// Starts the checks that an edit calls for, and takes in what has been found. Call it each frame.
void follow_in_background(Workspace& workspace);

/// The same, and waits until all is done.
void finish_in_background(Workspace& workspace);

}  // namespace apsis
