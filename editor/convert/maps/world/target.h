#pragma once

#include <set>
#include "core/format/level_list.h"
#include "core/format/project_file.h"

namespace apsis {

/// Where a game is imported to, as that is on the disk before the import.
struct ImportTarget {
    std::string world_path;  ///< Absolute.
    LevelList world;         ///< Empty if it is new.
    std::optional<Project> project;
    bool makes_project = false;  ///< Its project is yet to be written.
    std::string levels_folder;
    /// What the world keeps of the last import of this source; or a new record, with no files.
    KeptImport kept;

    bool is_import_again() const { return !kept.files.empty(); }
    /// The absolute form of a path in the world's file.
    std::string resolve(const std::string& path) const;
};

/// Whether an import can go there as a world: it names a world or a project, which need not exist yet.
bool is_import_target(const std::string& out);

/// A world's levels go beside it, and a project's into its folder for levels.
Result<ImportTarget> import_target(const std::string& out, const std::string& source);

/// The absolute paths of the sources that a world or a project has been imported from.
Result<Names> import_sources_of(const std::string& world_or_project);

}  // namespace apsis
