#include "editor/workspace/file_commands.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/text.h"

#include "editor/document/edits.h"
#include "editor/tools/placing.h"
#include "editor/workspace/clip_commands.h"
#include "editor/workspace/errands.h"
#include "editor/workspace/import_commands.h"
#include "editor/workspace/picture_commands.h"
#include "editor/workspace/play_commands.h"
#include "editor/workspace/sprite_commands.h"
#include "editor/workspace/tab_commands.h"
#include "editor/workspace/templates.h"
#include "editor/workspace/world_commands.h"

namespace apsis {
namespace {

using Role = Answer::Role;
using Purpose = FileBrowser::Purpose;

std::string file_names(const Names& files) {
    std::string names;
    for (const std::string& path : files) names += (names.empty() ? "" : " and ") + paths::file_name(path);
    return names;
}

/// The question that a save to `path` needs answered first, if there is one.
std::optional<Question> question_before(const Workspace& workspace, const std::string& path, const Then& write,
                                        const Then& then) {
    const Storage::Losses losses =
        workspace.document().storage().losses(workspace.document().committed().settings(), path);
    const Answer elsewhere{"Save as…", Role::other, [then](Workspace& w) { save_as(w, then); }};
    if (!losses.outside_changes.empty()) {
        // Enter must not be what destroys someone else's work.
        return Question{
            "Overwrite the changes made outside?",
            file_names(losses.outside_changes) +
                " changed on disk after it was read here. What it holds now would be kept only as a .bak file.",
            {{"Overwrite", Role::other, write},
             {"Cancel", Role::cancel},
             {elsewhere.label, Role::main, elsewhere.then}}};
    }
    if (losses.comments.empty()) return std::nullopt;
    return Question{"Drop the file's comments?",
                    file_names(losses.comments) + " has comments, which a save does not keep.",
                    {elsewhere, {"Cancel", Role::cancel}, {"Save", Role::main, write}}};
}

Result<> write_to(Workspace& workspace, const std::string& path, const Then& then) {
    if (Result<> saved = workspace.document().save_shared(); !saved) return saved;
    const auto write = [path, then, given = workspace.document().committed(),
                        folders = workspace.folders]() -> Result<Then> {
        const Result<Level> level = with_starter_pictures_beside(given, folders, path);
        if (!level) return fail(level.error());
        return Storage::write(*level, path).map([&](const FileWatch& file) -> Then {
            return [then, file, written = *level](Workspace& w) {
                w.document().take_written(written, file);
                w.preferences.add_recent(file.path());
                w.tell("Saved " + paths::file_name(file.path()));
                if (then) then(w);
            };
        });
    };
    return run_errand(workspace, "Saving " + paths::file_name(path), true, write);
}

/// The level's folder, or else the open world's, or else that of the last file used.
std::string browsing_folder(const Workspace& workspace) {
    if (!workspace.document().path().empty()) return paths::parent(workspace.document().path());
    if (!workspace.tab().source_folder.empty()) return workspace.tab().source_folder;
    const std::vector<std::string>& recent = workspace.preferences.recent_files;
    if (workspace.world && !paths::is_within(workspace.world->file.path(), workspace.folders.data))
        return paths::parent(workspace.world->file.path());
    return recent.empty() ? workspace.folders.start : paths::parent(recent.front());
}

void open_read_level(Workspace& workspace, Document document, const std::string& sample) {
    if (sample.empty()) workspace.preferences.add_recent(document.path());
    // So that the workspace's own probe sees each picture, and so watches it.
    document.doubt_files();
    open_tab(workspace, std::move(document));
    workspace.tab().sample = sample;
    find_world(workspace);
}

Then writing_to(const std::string& path, const Then& then) {
    return [path, then](Workspace& w) {
        if (const Result<> saved = write_to(w, path, then); !saved) show_error(w, "Could not save", saved.error());
    };
}

}  // namespace

std::vector<std::string> sample_levels(const Folders& folders) {
    const std::string folder = paths::join(folders.data, "levels");
    Names levels;
    const LevelList campaign = load_world(paths::join(folder, "campaign.world.json")).value_or(LevelList{});
    for (const ListedLevel& level : campaign.levels) levels.push_back(paths::join(folder, level.path));
    // The one that shows the most comes first.
    std::ranges::stable_partition(levels, [](const std::string& path) { return paths::stem(path) == "first-orbit"; });
    return levels;
}

void browse(Workspace& workspace, FileBrowser::Request request,
            std::function<Result<>(Workspace&, const std::string&)> chosen) {
    if (request.folder.empty()) request.folder = browsing_folder(workspace);
    workspace.prompts.emplace_back(FilePrompt{FileBrowser(std::move(request)), std::move(chosen)});
}

std::string file_stem(const Document& document) {
    if (!document.path().empty()) return document.title();
    std::string stem = lower_case(trimmed(document.title()));
    std::ranges::replace(stem, ' ', '-');
    return paths::safe_stem(stem);
}

bool refuse_for_errors(Workspace& workspace, std::string_view doing) {
    workspace.document().doubt_files();
    const std::size_t errors = count_of(workspace.problems(), Severity::error);
    if (errors == 0) return false;
    workspace.bottom_panel = BottomPanel::problems;
    workspace.warn(
        fmt::format("Mend {} before {}: {}", counted(errors, "error"), doing, workspace.problems().front().message));
    return true;
}

Result<> open_now(Workspace& workspace, const std::string& path) {
    if (lower_case(path).ends_with(paths::world_ending)) return open_world(workspace, path);
    if (lower_case(path).ends_with(paths::replay_ending)) return open_replay(workspace, path);
    if (lower_case(path).ends_with(paths::prefab_ending)) return add_prefab(workspace, path);
    if (is_for_import(path)) return import_file(workspace, path);
    if (const std::optional<std::size_t> tab = tab_of(workspace, files::absolute(path))) {
        switch_to_tab(workspace, *tab);
        workspace.overlay = Overlay::none;
        return {};
    }
    return run_errand(workspace, "Opening " + paths::file_name(path), false, [path, data = workspace.folders.data] {
        return load_level(path).map([&](LevelFile file) -> Then {
            const std::string sample = paths::is_within(file.path, data) ? std::exchange(file.path, {}) : "";
            const auto document = std::make_shared<Document>(std::move(file));
            // What the first frame needs is worked out here too, off the window's thread.
            document->problems(probe_image);
            return [document, sample](Workspace& w) { open_read_level(w, std::move(*document), sample); };
        });
    });
}

void new_file(Workspace& workspace) {
    open_tab(workspace, Document({new_level(workspace.tool_options)}));
    workspace.tab().wants_framing = false;
    Camera& camera = workspace.camera();
    camera.zoom = workspace.ui_scale;
    camera.centre = {camera.size.x / (2 * workspace.ui_scale) - 48, -0.2 * camera.size.y / workspace.ui_scale};
}

void open_file(Workspace& workspace, const std::string& path) {
    if (const Result<> opened = open_now(workspace, path); !opened)
        show_error(workspace, "Could not open", opened.error());
}

void browse_to_open(Workspace& workspace) {
    browse(workspace,
           {"Open a level, a world or a prefab",
            "Open",
            Purpose::open,
            {paths::level_ending, paths::world_ending, paths::prefab_ending}},
           open_now);
}

void save(Workspace& workspace, const Then& then) {
    const std::string path = workspace.document().path();
    if (path.empty()) return save_as(workspace, then);
    const std::optional<Question> question = question_before(workspace, path, writing_to(path, then), then);
    if (!question) return writing_to(path, then)(workspace);
    workspace.prompts.emplace_back(*question);
}

void save_as(Workspace& workspace, const Then& then) {
    const auto chosen = [then](Workspace& w, const std::string& path) -> Result<> {
        const std::optional<std::size_t> tab = tab_of(w, files::absolute(path));
        if (tab && tab != w.active_tab)
            return fail(paths::file_name(path) + " is open in another tab. Close that first.");
        if (const std::optional<Question> question =
                question_before(w, files::absolute(path), writing_to(path, then), then)) {
            w.prompts.emplace_back(*question);
            return {};
        }
        return write_to(w, path, then);
    };
    const std::string ending(paths::level_ending);
    browse(workspace, {"Save the level", "Save", Purpose::save, {ending}, "", file_stem(workspace.document()) + ending},
           chosen);
}

void save_all(Workspace& workspace) {
    const auto from = [shown = workspace.active_tab](const auto& again, Workspace& w) -> void {
        const auto next = std::ranges::find_if(w.tabs, [](const auto& tab) { return tab->document.unsaved(); });
        switch_to_tab(w, next == w.tabs.end() ? shown : next - w.tabs.begin());
        if (next != w.tabs.end()) save(w, [again](Workspace& later) { again(again, later); });
    };
    from(from, workspace);
}

bool has_previous_version(const Workspace& workspace) {
    const std::string& path = workspace.document().path();
    return !path.empty() && files::is_file(files::previous_version(path));
}

void restore_previous_version(Workspace& workspace) {
    const auto read = [path = files::previous_version(workspace.document().path())] {
        return load_level(path).map([](const LevelFile& previous) -> Then {
            return [level = previous.level](Workspace& w) {
                w.document().commit("Go back to the previous save", {level});
                w.tell("This is the level as it was before the last save. Save to keep it, or undo.");
            };
        });
    };
    if (const Result<> done = run_errand(workspace, "Reading the previous save", false, read); !done)
        show_error(workspace, "Could not go back", done.error());
}

}  // namespace apsis
