#include "editor/commands/new_project_commands.h"

#include "core/base/text.h"
#include "core/project/new_project.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/prompt_commands.h"

namespace apsis {
namespace {

Result<> make_and_open(EditorState& state, const std::string& folder) {
    return make_project(folder, paths::join(state.folders.data, starter_sprites_file))
        .and_then([&](const std::string& path) { return open_project(state, path); });
}

Result<> adopt_and_open(EditorState& state, const std::string& folder) {
    return adopt_folder(folder).and_then([&](const std::string& path) { return open_project(state, path); });
}

Result<> open_or_offer_to_adopt(EditorState& state, const std::string& path) {
    if (const std::optional<std::string> project = find_project(path)) return open_project(state, *project);
    const Command adopt = [path](EditorState& later) {
        const Result<> made = adopt_and_open(later, path);
        if (!made) show_error(later.dialogs, "Could not make the project", made.error());
    };
    ask(state.dialogs, {"Make a project of " + in_quotes(paths::file_name(path)) + "?",
                        "It is not one yet. This adds apsis.project.json to the folder, and changes nothing else.",
                        {{"Cancel", Answer::Role::cancel}, {"Make a project", Answer::Role::main, adopt}}});
    return {};
}

/// Beside the last project, since one project does not belong inside another.
std::string folder_for_projects(const EditorState& state) {
    const std::vector<RecentProject>& recent = state.preferences.recent_projects;
    return recent.empty() ? state.folders.start : paths::parent(paths::parent(recent.front().path));
}

}  // namespace

void browse_to_make_project(EditorState& state) {
    browse(state,
           {.title = "Name the new project's folder",
            .verb = "Make",
            .purpose = FileRequest::Purpose::new_folder,
            .folder = folder_for_projects(state),
            .name = "my-game"},
           make_and_open);
}

void browse_to_open_project(EditorState& state) {
    browse(state,
           {.title = "Open a project's folder",
            .verb = "Open",
            .purpose = FileRequest::Purpose::folder,
            .endings = {project_file_name},
            .folder = folder_for_projects(state)},
           open_or_offer_to_adopt);
}

void browse_to_adopt_folder(EditorState& state) {
    browse(state, {.title = "Make a project of a folder", .verb = "Make", .purpose = FileRequest::Purpose::folder},
           adopt_and_open);
}

}  // namespace apsis
