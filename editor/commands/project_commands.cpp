#include "editor/commands/project_commands.h"

#include "core/base/text.h"
#include "editor/commands/git_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/playtest_files.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/recent_tabs.h"
#include "editor/commands/tab_commands.h"
#include "editor/commands/world_commands.h"

namespace apsis {
namespace {

void take_listing(OpenProject& project, ProjectListing listing) {
    static int listings_made = 0;
    project.listing = std::move(listing);
    project.listing_version = ++listings_made;
}

std::vector<files::Stamp> stamps_of(const Names& folders) {
    std::vector<files::Stamp> stamps;
    std::ranges::transform(folders, std::back_inserter(stamps), files::stamp);
    return stamps;
}

/// A folder's stamp changes whenever an entry comes or goes, so only then is there anything to list.
bool relist_if_changed(OpenProject& project) {
    std::vector<files::Stamp> stamps = stamps_of(project.listing.folders);
    if (stamps == project.folder_stamps) return false;
    // The stamps are from before the listing, so that what changes during it is seen at the next look.
    project.folder_stamps = std::move(stamps);
    ProjectListing listing =
        list_project(project.file.folder).value_or(ProjectListing{.folders = {project.file.folder}});
    if (listing == project.listing) return false;
    take_listing(project, std::move(listing));
    return true;
}

void open_projects_world(EditorState& state) {
    const Project& project = state.project->file;
    const std::string path = project.resolve(project.world);
    if (path.empty() || (state.world && state.world->file.path() == path)) return;
    Result<OpenWorld> world = watch_world(path);
    if (world) {
        state.world = std::move(*world);
    } else {
        warn(state.notice, "The project's world cannot be read. " + world.error().message);
        offer_to_merge_markers(state, path, open_projects_world);
    }
}

void close_projects_world(EditorState& state) {
    if (state.project && state.world && paths::is_within(state.world->file.path(), state.project->file.folder))
        close_world(state);
}

void take_project_file(EditorState& state, Project file) {
    const bool has_other_world = file.world != state.project->file.world;
    state.project->file = std::move(file);
    if (has_other_world) open_projects_world(state);
    list_prefabs(state);
}

bool reload_project_if_changed(EditorState& state) {
    const bool has_changed = state.project->watch.notice();
    if (!has_changed) return false;
    Result<Project> file = load_project(state.project->path());
    if (file) {
        state.project->earlier.clear();
        take_project_file(state, std::move(*file));
    } else {
        warn(state.notice, "The project changed on disk, but cannot be read. " + file.error().message);
    }
    return true;
}

Result<> write_project_file(EditorState& state, Project file) {
    return files::write_keeping_previous(state.project->path(), write_project(file)).map([&] {
        state.project->watch.notice();
        file.had_comments = false;
        take_project_file(state, std::move(file));
    });
}

void commit_project(EditorState& state, const Project& changed) {
    const Project before = state.project->file;
    const Result<> written = write_project_file(state, changed);
    if (!written) return show_error(state.dialogs, "Could not save the project", written.error());
    state.project->earlier.push_back(before);
}

}  // namespace

Result<OpenProject> watch_project(const std::string& path) {
    OpenProject project{.watch = FileWatch(project_file_at(path), std::nullopt)};
    project.watch.notice();
    Result<Project> file = load_project(project.path());
    if (!file) return fail(file.error());
    Result<ProjectListing> listing = list_project(file->folder);
    if (!listing) return fail(listing.error());
    project.file = std::move(*file);
    take_listing(project, std::move(*listing));
    return project;
}

void take_project(EditorState& state, OpenProject project) {
    remember_project_tabs(state);
    leave_projects_playtests(state);
    close_projects_world(state);
    state.preferences.project = project.path();
    state.preferences.add_recent_project(project.path());
    state.project = std::move(project);
    open_projects_world(state);
    list_prefabs(state);
    bring_back_projects_playtests(state);
}

void find_project_of_level(EditorState& state) {
    if (state.document().path().empty()) return;
    const std::optional<std::string> path = find_project(state.document().path());
    if (!path || (state.project && state.project->path() == *path)) return;
    Result<OpenProject> project = watch_project(*path);
    if (project) return take_project(state, std::move(*project));
    warn(state.notice, "The level's project cannot be read. " + project.error().message);
}

void leave_project(EditorState& state) {
    if (!state.project) return;
    remember_project_tabs(state);
    leave_projects_playtests(state);
    close_projects_world(state);
    const OpenProject project = *std::exchange(state.project, std::nullopt);
    state.preferences.project.clear();
    if (state.screen.bottom_panel == BottomPanel::project) state.screen.bottom_panel = BottomPanel::jump;
    // From the last, so that the others keep their places.
    for (std::size_t count = state.tabs.all.size(); count > 0; --count) {
        const Tab& tab = *state.tabs.all[count - 1];
        if (is_in_project(tab, project) && !tab.unsaved()) remove_tab(state, count - 1);
    }
    list_prefabs(state);
}

void close_project(EditorState& state) {
    const auto& tabs = state.tabs.all;
    const auto unsaved = std::ranges::find_if(
        tabs, [&](const auto& tab) { return is_in_project(*tab, *state.project) && tab->unsaved(); });
    if (unsaved == tabs.end()) return leave_project(state);
    switch_to_tab(state, unsaved - tabs.begin());
    warn(state.notice, in_quotes(state.document().title()) + " has unsaved changes. Save it or close it first.");
}

bool look_at_project(EditorState& state) {
    if (!state.project) return false;
    remember_project_tabs(state);
    const bool was_reloaded = reload_project_if_changed(state);
    if (was_reloaded) offer_to_merge_markers(state, state.project->path());
    const bool was_relisted = relist_if_changed(*state.project);
    return was_reloaded || was_relisted;
}

void change_project(EditorState& state, const std::function<void(Project&)>& change) {
    if (!state.project) return;
    reload_project_if_changed(state);
    const Result<Project> on_disk = load_project(state.project->path());
    if (!on_disk && !state.project->watch.is_missing())
        return show_error(state.dialogs, "Could not change the project", on_disk.error());

    Project changed = state.project->file;
    change(changed);
    if (changed == state.project->file) return;
    if (!changed.had_comments) return commit_project(state, changed);
    const Command drop_comments = [change](EditorState& later) {
        later.project->file.had_comments = false;
        change_project(later, change);
    };
    ask(state.dialogs, {"Drop the project's comments?",
                        "Its file has comments, which a change does not keep.",
                        {{"Cancel", Answer::Role::cancel}, {"Change it", Answer::Role::main, drop_comments}}});
}

void undo_project_change(EditorState& state) {
    const bool was_reloaded = reload_project_if_changed(state);
    if (was_reloaded) return;
    const Result<> written = write_project_file(state, state.project->earlier.back());
    if (!written) return show_error(state.dialogs, "Could not save the project", written.error());
    state.project->earlier.pop_back();
}

}  // namespace apsis
