#include "editor/commands/open_commands.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/merge/canonical.h"
#include "core/merge/unfinished.h"
#include "editor/commands/git_commands.h"
#include "editor/commands/import_commands.h"
#include "editor/commands/look_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/playtest_levels.h"
#include "editor/commands/playtest_words.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/project_commands.h"
#include "editor/commands/recent_tabs.h"
#include "editor/commands/replay_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/sprite_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/commands/world_commands.h"
#include "editor/document/handover.h"

namespace apsis {
namespace {

void show_read_level(EditorState& state, Document document, const std::string& sample) {
    if (sample.empty() && !document.is_prefab()) state.preferences.add_recent(document.path());
    // So that the file cache sees each picture, and so watches it.
    document.doubt_files();
    open_tab(state, std::move(document));
    state.tab().sample = sample;
    find_world(state.world, state.document().path());
}

Result<LevelFile> load_level_or_prefab(const std::string& path) {
    if (!lower_case(path).ends_with(paths::prefab_ending)) return load_level(path);
    return files::read(path).and_then([&](std::string bytes) { return read_level_or_prefab(std::move(bytes), path); });
}

/// The tab takes over from the file's shared document, with any unsaved edits.
Result<Command> read_shared_to_open(const SharedDocument& shared, const files::Reader& reader, const Command& after) {
    Result<Document> read = as_tab_document(shared, reader);
    if (!read) return fail(read.error());
    return [document = std::make_shared<Document>(std::move(*read)), after](EditorState& state) {
        show_read_level(state, std::move(*document), "");
        if (after) after(state);
    };
}

Result<Command> read_level_to_open(const std::string& path, const Folders& folders, const Command& after) {
    Result<LevelFile> file = load_level_or_prefab(path);
    if (!file && file_has_conflict_markers(path)) {
        const Command open_again = [path, after](EditorState& state) { open_level(state, path, after); };
        return [path, open_again](EditorState& state) { offer_to_merge_markers(state, path, open_again); };
    }
    if (!file) return fail(file.error());
    std::string sample;
    if (paths::is_within(file->path, folders.data)) {
        sample = file->path;
        file->path.clear();
    }
    const auto document = std::make_shared<Document>(std::move(*file));
    // What the first frame needs is worked out here too, off the window's thread.
    const bool uses_marked_file = std::ranges::any_of(document->problems(probe_image), is_about_conflict_markers);
    return [document, sample, after, uses_marked_file](EditorState& state) {
        show_read_level(state, std::move(*document), sample);
        if (uses_marked_file) offer_to_merge_marked_files(state);
        if (after) after(state);
    };
}

/// The first of its world, or else of its folder, or else a new one.
void open_first_level(EditorState& state) {
    Names levels = state.project->listing.of_kind(FileKind::level);
    if (state.world && !state.world->list.levels.empty()) {
        const auto first = std::ranges::find(levels, state.world->path_of(state.world->list.levels.front()));
        if (first != levels.end()) return open_level(state, *first);
    }
    if (levels.empty()) return new_file(state);
    open_level(state, levels.front());
}

void reopen_tabs(EditorState& state, RecentProject recent) {
    std::erase_if(recent.tabs, [](const RecentTab& tab) { return !files::is_file(tab.path); });
    if (recent.tabs.empty()) return open_first_level(state);
    for (const RecentTab& tab : recent.tabs) {
        open_level(state, tab.path, [view = tab.view, shown = recent.shown](EditorState& later) {
            if (view) take_view(later.tab(), *view, later.screen.scale);
            switch_to_tab(later, later.tabs.find(shown).value_or(later.tabs.shown));
        });
    }
}

Result<> open_by_name(EditorState& state, const std::string& path) {
    if (is_project_path(path)) return open_project(state, path);
    if (holds_playtests(path)) {
        open_playtests(state, {path});
        return {};
    }
    const std::string name = lower_case(path);
    if (name.ends_with(paths::world_ending)) return open_world(state, path);
    if (name.ends_with(paths::replay_ending)) return open_replay(state, path);
    if (name.ends_with(paths::prefab_ending)) return add_prefab(state, path);
    if (name.ends_with(paths::art_ending)) return use_look(state, path);
    if (is_for_import(path)) return import_file(state, path);
    open_level(state, path);
    return {};
}

/// A file with conflict markers opens once it has been merged. A level may be large, so its task looks for them.
Result<> open_or_offer_merge(EditorState& state, const std::string& path) {
    const std::string file = is_project_path(path) ? project_file_at(path) : path;
    if (!is_apsis_file(file) || kind_of_file(file) == FileKind::level) return open_by_name(state, path);
    const bool has_offered =
        offer_to_merge_markers(state, file, [path](EditorState& later) { open_file(later, path); });
    return has_offered ? Result<>() : open_by_name(state, path);
}

void show_read_playtests(EditorState& state, const PlaytestsRead& read) {
    const std::vector<const TestedLevel*> levels = levels_read(state.playtests, read);
    if (!levels.empty()) {
        return_to_editing(state);
        state.screen.bottom_panel = BottomPanel::playtests;
        state.dialogs.overlay = Overlay::none;
        state.playtests.filter = {};
        // Those that are nowhere to be found come last.
        const std::string key = levels.front()->key;
        const bool is_shown = std::ranges::count(levels, state.playtests.shown.get()) > 0;
        if (!is_shown && !key.empty()) open_tested_level(state, key);
    }
    say_what_was_read(state, read);
}

}  // namespace

void open_level(EditorState& state, const std::string& path, const Command& after) {
    if (const std::optional<std::size_t> tab = state.tabs.find(files::absolute(path))) {
        switch_to_tab(state, *tab);
        state.dialogs.overlay = Overlay::none;
        if (after) after(state);
        return;
    }
    Task task{.doing = "Opening " + paths::file_name(path)};
    const SharedDocument* shared = state.shared.find(files::absolute(path));
    if (shared && shared->text() && !paths::is_within(shared->path(), state.folders.data)) {
        task.work = [held = *shared, reader = present_texts(state), after](const WorkProgress&) {
            return read_shared_to_open(held, reader, after);
        };
    } else {
        task.work = [path, after, folders = state.folders](const WorkProgress&) {
            return read_level_to_open(path, folders, after);
        };
    }
    state.effects.emplace_back(std::move(task));
}

Result<> open_project(EditorState& state, const std::string& path) {
    Result<OpenProject> project = watch_project(path);
    if (!project) return fail(project.error());
    if (!state.project || state.project->path() != project->path()) {
        leave_project(state);
        take_project(state, std::move(*project));
        reopen_tabs(state, state.preferences.recent_projects.front());
    }
    state.screen.bottom_panel = BottomPanel::project;
    state.dialogs.overlay = Overlay::none;
    return {};
}

void open_file(EditorState& state, const std::string& path, const OnFailure& failed) {
    attempt(
        state, [&](EditorState& now) { return open_or_offer_merge(now, path); }, failed);
}

void open_dropped(EditorState& state, const std::string& path) {
    cancel_gesture(state);
    if (lower_case(path).ends_with(".json") || files::is_folder(path) || is_for_import(path))
        return open_file(state, path);
    const Result<> added = add_sprite(state, path);
    if (!added) show_error(state.dialogs, "Could not add the sprite", added.error());
}

Names take_out_playtests(Names& paths) {
    const auto found = std::ranges::stable_partition(paths, std::not_fn(holds_playtests));
    Names playtests(found.begin(), found.end());
    paths.erase(found.begin(), found.end());
    return playtests;
}

void open_playtests(EditorState& state, Names paths) {
    if (paths.empty()) return;
    cancel_gesture(state);
    read_playtests(state, std::move(paths), show_read_playtests);
}

void open_tested_level(EditorState& state, const std::string& key) {
    const auto& tabs = state.tabs.all;
    const auto open = std::ranges::find(tabs, key, [](const auto& tab) { return level_key(*tab); });
    if (open == tabs.end()) return open_level(state, key);
    switch_to_tab(state, static_cast<std::size_t>(open - tabs.begin()));
}

void browse_to_open(EditorState& state) {
    browse(state,
           {.title = "Open a project, a level, a world or a prefab",
            .verb = "Open",
            .endings = {paths::level_ending, paths::world_ending, paths::prefab_ending, project_file_name}},
           open_or_offer_merge);
}

}  // namespace apsis
