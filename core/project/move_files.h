#pragma once

#include "core/base/result.h"
#include "core/project/moves.h"

namespace apsis {

struct MoveReport {
    Moves moves;                      ///< The one that was asked for, and those of the files that went with it.
    std::vector<std::string> mended;  ///< The files whose paths were changed, where they now are.
};

/// Moves or renames a file or a folder inside the project in `folder`, and mends every file there that names it. A
/// level takes its replay along. It replaces nothing, and if it fails, every file is as it was.
Result<MoveReport> move_in_project(const std::string& folder, const FileMove& move);

}  // namespace apsis
