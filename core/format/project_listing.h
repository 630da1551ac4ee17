#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

/// The files in a project's folder.
namespace apsis {

enum class FileKind { level, prefab, picture, tuning, sprites, types, art, world, replay, project, other };

/// By the file's name alone.
FileKind kind_of_file(std::string_view path);

/// Its paths are absolute. Each folder's entries are in order of name.
struct ProjectListing {
    std::vector<std::string> files;
    std::vector<std::string> folders;  ///< The project's own comes first.

    bool operator==(const ProjectListing&) const = default;
    std::vector<std::string> of_kind(FileKind kind) const;
};

/// All that is under the folder, but for hidden files, backups, exported bundles and other projects. Like git, it does
/// not follow a link to a folder.
Result<ProjectListing> list_project(const std::string& folder);

/// Whether a listing leaves out a file or a folder of that name.
bool is_unlisted_name(std::string_view name);
/// Whether it leaves out a folder that it meets: a link, a bundle or another project.
bool is_foreign_folder(const std::string& folder);

}  // namespace apsis
