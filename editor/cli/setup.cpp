#include "core/base/paths.h"
#include "core/format/project_listing.h"
#include "core/merge/git.h"
#include "core/merge/git_setup.h"
#include "core/platform/places.h"
#include "core/project/new_project.h"
#include "editor/cli/commands.h"

namespace apsis::cli {

Status new_project(const NewOptions& options, const Console& console) {
    if (options.folder.empty()) return console.failure({"The folder needs a name."});
    const bool has_levels = !list_project(options.folder).value_or(ProjectListing{}).of_kind(FileKind::level).empty();
    const Result<std::string> made =
        has_levels ? adopt_folder(options.folder)
                   : make_project(options.folder, paths::join(platform::data_folder(), starter_sprites_file));
    if (!made) return console.failure(made.error());
    console.result(*made);
    console.message(has_levels ? "The project has the levels and the shared files that the folder held."
                               : "The project is ready: open its folder with apsis-editor.");
    return Status::success;
}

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
