#pragma once

#include "core/base/paths.h"
#include "core/format/level_list.h"
#include "editor/document/file_watch.h"

namespace apsis {

/// A world's file, which is saved at each change.
struct OpenWorld {
    FileWatch file;
    LevelList list;
    std::vector<LevelList> earlier;  ///< For undo.

    /// The absolute path of one of its levels.
    std::string path_of(const ListedLevel& level) const { return paths::join(paths::parent(file.path()), level.path); }
};

}  // namespace apsis
