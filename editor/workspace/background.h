#pragma once

#include "editor/workspace/workspace.h"

namespace apsis {

/// Starts the checks that an edit calls for, and takes in what has been found. Call it each frame.
void follow_in_background(Workspace& workspace);

/// Whether anything is still being worked out, and whether something is ready to be taken in.
bool is_busy_in_background(const Workspace& workspace);
bool has_news_in_background(const Workspace& workspace);

/// Follows, and waits until all is done. It is for tests and benchmarks.
void finish_in_background(Workspace& workspace);

}  // namespace apsis
