#pragma once

#include <optional>

#include "core/base/result.h"
#include "core/level/kinds/kind_list.h"

/// What the paths on a command line stand for.
namespace apsis::cli {

/// The folder of a project, from that folder's path or its file's, and spelt as that is.
std::string project_folder(const std::string& path);

/// The paths of a project's own Apsis files, from its folder.
Result<Names> files_in_project(const std::string& path);

/// Every Apsis file that the paths stand for, each once: all of a project's, a world and its levels, a bundle's levels,
/// and any other file itself.
Result<Names> files_meant_by(const Names& paths);

/// The file of the one level that a command is to use: that of an id, or else the first. A lone level keeps the path
/// that was typed.
Result<std::string> level_meant_by(const std::string& path, const std::optional<std::string>& id);

}  // namespace apsis::cli
