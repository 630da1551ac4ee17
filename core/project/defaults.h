#pragma once

#include "core/base/file_reader.h"
#include "core/format/project_file.h"

/// What a project gives its levels. The paths that a level gets are absolute, until it is saved.
namespace apsis {

/// The level, using the project's sprite libraries, and its tuning and types unless it has files of its own for those.
Level with_project_files(Level level, const Project& project, const files::Reader& reader = files::read_named);

/// A level with no entities, and the project's defaults and shared files.
Level empty_level_of(const Project& project, const files::Reader& reader = files::read_named);

/// Makes the level's gravity, bounds, layers, properties and the like those of a new level.
void take_defaults_from(Project& project, const Settings& settings);

}  // namespace apsis
