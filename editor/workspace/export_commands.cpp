#include "editor/workspace/export_commands.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/convert/bundle.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/tab_commands.h"
#include "editor/workspace/world_commands.h"

namespace apsis {
namespace {

Result<> export_world(Workspace& workspace, const std::string& folder) {
    follow_world(workspace);
    std::vector<BundledLevel> levels;
    std::string warning;
    for (const ListedLevel& listed : workspace.world->list.levels) {
        const Result<Level> level = level_at(workspace, path_in(*workspace.world, listed));
        if (!level) return fail(level.error());
        levels.push_back({listed.id, *level});
        for (const Problem& problem : check_goals(*level, ids_of(workspace.world->list.levels)))
            warning = "Exported, but in " + listed.id + ": " + describe(problem);
    }
    Result<> exported = export_bundle(levels, folder);
    if (exported) workspace.tell("Exported " + counted(levels.size(), "level") + " to " + paths::file_name(folder));
    if (exported && !warning.empty()) workspace.warn(warning);
    return exported;
}

Result<> export_level(Workspace& workspace, const std::string& folder) {
    Result<> exported = export_bundle(workspace.document().committed(), file_stem(workspace.document()), folder);
    const std::size_t warnings = workspace.problems().size();
    if (exported)
        workspace.tell("Exported to " + paths::file_name(folder) +
                       (warnings > 0 ? ", with " + counted(warnings, "warning") : ""));
    return exported;
}

}  // namespace

void browse_to_export(Workspace& workspace) {
    if (refuse_for_errors(workspace, "exporting")) return;
    browse(workspace,
           {"Export a bundle: a folder with all that the level needs",
            "Export",
            FileBrowser::Purpose::save_bundle,
            {},
            "",
            file_stem(workspace.document()) + "-bundle"},
           export_level);
}

void browse_to_export_world(Workspace& workspace) {
    const std::string& path = workspace.world->file.path();
    const std::string folder = paths::is_within(path, workspace.folders.data) ? "" : paths::parent(path);
    browse(workspace,
           {"Export a bundle: a folder with all that the world needs",
            "Export",
            FileBrowser::Purpose::save_bundle,
            {},
            folder,
            paths::stem(path) + "-bundle"},
           export_world);
}

void run_in_game(Workspace& workspace) {
    if (refuse_for_errors(workspace, "running the game")) return;
    const std::string& state = workspace.folders.state;
    const std::string folder = paths::join(state, "run-in-game");
    const Result<> started =
        (state.empty() ? fail("There is no home folder to export the level into.") : files::make_folder(state))
            .and_then([&] {
                return export_bundle(workspace.document().committed(), file_stem(workspace.document()), folder);
            })
            .and_then([&] {
                return workspace.start_game({"--trial", folder});
            });
    started ? workspace.tell("The game is starting, in a window of its own")
            : show_error(workspace, "Could not run the game", started.error());
}

}  // namespace apsis
