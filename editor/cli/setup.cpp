#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/merge/git.h"
#include "core/merge/git_setup.h"
#include "editor/cli/commands.h"

namespace apsis::cli {

Status git_setup(const GitSetupOptions& options, const Console& console) {
    const Result<std::string> folder = shared_folder_of(options.path);
    if (!folder) return console.failure(folder.error());
    const Result<> done = set_up_git(*folder, apsis_program());
    if (!done) return console.failure(done.error());
    console.message("Git now merges the Apsis files in " + *folder + " by id and by field.");
    console.message(
        "Commit .gitattributes and .gitignore there, and run \"apsis git-setup\" once in every other clone.");
    return Status::success;
}

}  // namespace apsis::cli
