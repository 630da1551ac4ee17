#pragma once

#include <string>

#include "core/base/result.h"

/// Making git merge our files with `apsis merge`.
namespace apsis {

/// Adds the lines that the folder's `.gitattributes` and `.gitignore` lack. The first names the merge driver for our
/// files, and the second leaves out our backups. It needs no git.
Result<> write_git_files(const std::string& folder);

/// The `apsis` command that lies beside the running program.
std::string apsis_program();

/// Does that in the folder, and tells the repository that it lies in how to run the driver, and the diff tool. Git does
/// not share that part, so each clone needs it. `program` is the absolute path of `apsis`.
Result<> set_up_git(const std::string& folder, const std::string& program);

}  // namespace apsis
