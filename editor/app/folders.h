#pragma once

#include "editor/workspace/workspace.h"

namespace apsis {

/// Where this system keeps the editor's data, and its user's home and preferences.
Folders system_folders();

}  // namespace apsis
