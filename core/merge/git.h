#pragma once

#include <optional>

#include "core/base/result.h"
#include "core/merge/versions.h"

/// What Apsis asks of the `git` program.
namespace apsis {

/// Runs git in the folder, and returns what it printed. An error has what git said.
Result<std::string> run_git(const std::string& folder, const std::vector<std::string>& arguments);

/// The folder that a team shares, from any path in it: that of its project, or else the top of its repository.
Result<std::string> shared_folder_of(const std::string& path);

/// The Apsis files under a folder that both sides have, and whose merge git has not finished.
Result<std::vector<std::string>> unmerged_files(const std::string& folder);

/// The versions that git keeps of a file while its merge is not finished. Nothing for any other file, or with no git.
std::optional<Versions> unmerged_versions(const std::string& path);

}  // namespace apsis
