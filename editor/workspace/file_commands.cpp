#include "editor/workspace/file_commands.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/convert/bundle.h"
#include "editor/document/edits.h"
#include "editor/tools/placing.h"
#include "editor/workspace/sprite_commands.h"

namespace apsis {
namespace {

using Role = Answer::Role;
constexpr const char* level_ending = ".level.json";

void replace_document(Workspace& workspace, LevelFile file) {
    workspace.canvas.choose(workspace.editing(), find_tool("select"));
    workspace.play.reset();
    workspace.last_run.reset();
    workspace.selected_key.reset();
    workspace.survey = {};

    workspace.document = Document(std::move(file));
    workspace.wants_framing = true;
    if (has_errors(workspace.problems())) workspace.bottom_panel = BottomPanel::problems;
}

void once_work_is_safe(Workspace& workspace, const Then& then) {
    workspace.notice = {};
    if (!workspace.document.unsaved()) {
        then(workspace);
        return;
    }
    workspace.prompts.emplace_back(Question{"Save the changes to " + in_quotes(workspace.document.title()) + "?",
                                            "They are lost if you don't.",
                                            {{"Don't save", Role::other, then},
                                             {"Cancel", Role::cancel},
                                             {"Save", Role::main, [then](Workspace& w) { save(w, then); }}}});
}

Result<> write_to(Workspace& workspace, const std::string& path) {
    Result<> saved = with_starter_pictures_beside(workspace.document.committed(), workspace.folders, path)
                         .and_then([&](const Level& level) { return workspace.document.save(level, path); });
    if (!saved) return saved;
    workspace.preferences.add_recent(workspace.document.path());
    workspace.tell("Saved " + paths::file_name(path));
    return {};
}

}  // namespace

Level new_level(const ToolOptions& options) {
    Level level({.gravity = {0, 1500}}, {});
    adopt_sprite(level, "flat", options);
    const Sprite* flat = level.settings().find_sprite("flat");
    if (flat && !flat->height_lines.empty() && !flat->height_lines[0].empty()) {
        for (int i = 0; i < 3; ++i)
            level.put({fresh_id(level), Ground{"flat"}, {i * flat->size.x, -flat->height_lines[0][0].y}});
    } else {
        level.put({fresh_id(level), Solid{{{0, 0}, {384, 0}, {384, 80}, {0, 80}}}});
    }
    level.put({fresh_id(level), Spawn{}, {64, -17}});
    return level;
}

std::vector<std::string> sample_levels(const Folders& folders) {
    const std::string folder = paths::join(folders.data, "levels");
    std::vector<std::string> found;
    for (const files::Entry& entry : files::list(folder).value_or(std::vector<files::Entry>{})) {
        if (entry.name.ends_with(level_ending)) found.push_back(paths::join(folder, entry.name));
    }
    return found;
}

std::string browsing_folder(const Workspace& workspace) {
    if (!workspace.document.path().empty()) return paths::parent(workspace.document.path());
    const std::vector<std::string>& recent = workspace.preferences.recent_files;
    return recent.empty() ? workspace.folders.start : paths::parent(recent.front());
}

std::string file_stem(const Document& document) {
    if (!document.path().empty()) return document.title();
    std::string stem = lower_case(trimmed(document.title()));
    std::replace_if(
        stem.begin(), stem.end(),
        [](char c) { return std::string_view(" /\\:*?\"<>|\n").find(c) != std::string_view::npos; }, '-');
    return stem;
}

bool refuse_for_errors(Workspace& workspace, std::string_view doing) {
    workspace.document.forget_problems();
    const std::size_t errors = count_of(workspace.problems(), Severity::error);
    if (errors == 0) return false;
    workspace.bottom_panel = BottomPanel::problems;
    workspace.warn(
        fmt::format("Mend {} before {}: {}", counted(errors, "error"), doing, workspace.problems().front().message));
    return true;
}

Result<> open_now(Workspace& workspace, const std::string& path) {
    Result<LevelFile> file = load_level(path);
    if (!file) return fail(file.error());
    if (paths::is_within(file->path, workspace.folders.data)) {
        file->path.clear();
    } else {
        workspace.preferences.add_recent(file->path);
    }
    replace_document(workspace, std::move(*file));
    return {};
}

void new_file(Workspace& workspace) {
    once_work_is_safe(workspace, [](Workspace& w) {
        replace_document(w, {new_level(w.tool_options)});
        w.wants_framing = false;
        w.camera.zoom = w.ui_scale;
        w.camera.centre = {w.camera.size.x / (2 * w.ui_scale) - 48, -0.2 * w.camera.size.y / w.ui_scale};
    });
}

void open_file(Workspace& workspace, const std::string& path) {
    once_work_is_safe(workspace, [path](Workspace& w) {
        if (const Result<> opened = open_now(w, path); !opened) show_error(w, "Could not open", opened.error());
    });
}

void browse_to_open(Workspace& workspace) {
    once_work_is_safe(workspace, [](Workspace& w) {
        w.prompts.emplace_back(FilePrompt{
            FileBrowser({"Open a level", "Open", FileBrowser::Purpose::open, {level_ending}, browsing_folder(w)}),
            open_now});
    });
}

void save(Workspace& workspace, const Then& then) {
    if (workspace.document.path().empty()) {
        save_as(workspace, then);
        return;
    }
    const Then write = [then](Workspace& w) {
        const Result<> saved = write_to(w, std::string(w.document.path()));
        if (!saved) show_error(w, "Could not save", saved.error());
        if (saved && then) then(w);
    };
    if (!workspace.document.has_comments()) {
        write(workspace);
        return;
    }
    workspace.prompts.emplace_back(
        Question{"Drop the file's comments?",
                 paths::file_name(workspace.document.path()) + " has comments, which a save does not keep.",
                 {{"Save as…", Role::other, [then](Workspace& w) { save_as(w, then); }},
                  {"Cancel", Role::cancel},
                  {"Save", Role::main, write}}});
}

void save_as(Workspace& workspace, const Then& then) {
    const auto chosen = [then](Workspace& w, const std::string& path) {
        Result<> saved = write_to(w, path);
        if (saved && then) then(w);
        return saved;
    };
    workspace.prompts.emplace_back(FilePrompt{FileBrowser({"Save the level",
                                                           "Save",
                                                           FileBrowser::Purpose::save,
                                                           {level_ending},
                                                           browsing_folder(workspace),
                                                           file_stem(workspace.document) + level_ending}),
                                              chosen});
}

void browse_to_export(Workspace& workspace) {
    if (refuse_for_errors(workspace, "exporting")) return;
    const auto chosen = [](Workspace& w, const std::string& path) {
        Result<> exported = export_bundle(w.document.committed(), file_stem(w.document), path);
        const std::size_t warnings = w.problems().size();
        if (exported)
            w.tell("Exported to " + paths::file_name(path) +
                   (warnings > 0 ? ", with " + counted(warnings, "warning") : ""));
        return exported;
    };
    workspace.prompts.emplace_back(FilePrompt{FileBrowser({"Export a bundle: a folder with all that the level needs",
                                                           "Export",
                                                           FileBrowser::Purpose::save_bundle,
                                                           {},
                                                           browsing_folder(workspace),
                                                           file_stem(workspace.document) + "-bundle"}),
                                              chosen});
}

void quit(Workspace& workspace) {
    workspace.prompts.clear();
    once_work_is_safe(workspace, [](Workspace& w) { w.finished = true; });
}

}  // namespace apsis
