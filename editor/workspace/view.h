#pragma once

#include "editor/workspace/workspace.h"

namespace apsis {

/// All that the viewport shows now. `hovered` is whether the pointer is over it.
Scene compose_view(Workspace& workspace, const Pointer& pointer, bool hovered);

/// The cursor's place, and the gravity there.
std::string describe_cursor(Workspace& workspace);

}  // namespace apsis
