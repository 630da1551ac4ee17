#include "editor/workspace/export_commands.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/geometry.h"
#include "editor/convert/bundle.h"
#include "editor/convert/maps/tiled_export.h"
#include "editor/convert/pictures/level_picture.h"
#include "editor/convert/unity_curve.h"
#include "editor/workspace/errands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/world_commands.h"

namespace apsis {
namespace {

/// `open` holds the levels that are open, by path. The others are read from their files.
Result<Then> export_listed(const std::vector<ListedLevel>& listed, const std::map<std::string, Level>& open,
                           const std::string& folder) {
    std::vector<BundledLevel> levels;
    std::string warning;
    for (const ListedLevel& each : listed) {
        const Result<LevelFile> file = open.contains(each.path) ? LevelFile{open.at(each.path)} : load_level(each.path);
        if (!file) return fail(file.error());
        levels.push_back({each.id, file->level});
        for (const Problem& problem : check_goals(file->level, ids_of(listed)))
            warning = "Exported, but in " + each.id + ": " + describe(problem);
    }
    return export_bundle(levels, folder).map([&]() -> Then {
        if (!warning.empty()) return [warning](Workspace& w) { w.warn(warning); };
        return telling("Exported " + counted(levels.size(), "level") + " to " + paths::file_name(folder));
    });
}

Result<> export_world(Workspace& workspace, const std::string& folder) {
    follow_world(workspace);
    std::vector<ListedLevel> listed = workspace.world->list.levels;
    for (ListedLevel& level : listed) level.path = path_in(*workspace.world, level);
    std::map<std::string, Level> open;
    for (const auto& tab : workspace.tabs) {
        tab->document.follow_shared_files();
        open[tab->document.path()] = tab->document.committed();
    }
    return run_errand(workspace, "Exporting the world", true, [=] { return export_listed(listed, open, folder); });
}

using Exporter = std::function<Result<>(const Level&, const std::string& path)>;

void browse_to_write(Workspace& workspace, FileBrowser::Request request, const Exporter& write) {
    browse(workspace, std::move(request), [write](Workspace& w, const std::string& path) {
        const std::size_t warnings = w.problems().size();
        const std::string said = "Exported to " + paths::file_name(path) +
                                 (warnings > 0 ? ". Problems lists " + counted(warnings, "warning") + "." : "");
        return run_errand(w, "Exporting " + paths::file_name(path), true, [=, level = w.document().committed()] {
            return write(level, path).map([&] { return telling(said); });
        });
    });
}

FileBrowser::Request saving(const Workspace& workspace, std::string title, const Names& endings) {
    return {std::move(title), "Export", FileBrowser::Purpose::save,
            endings,          "",       file_stem(workspace.document()) + endings.front()};
}

}  // namespace

void browse_to_export(Workspace& workspace) {
    if (refuse_for_errors(workspace, "exporting")) return;
    browse_to_write(workspace,
                    {"Export a bundle: a folder with all that the level needs",
                     "Export",
                     FileBrowser::Purpose::save_bundle,
                     {},
                     "",
                     file_stem(workspace.document()) + "-bundle"},
                    [id = file_stem(workspace.document())](const Level& level, const std::string& folder) {
                        return export_bundle(level, id, folder);
                    });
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

void browse_to_export_tiled(Workspace& workspace) {
    if (refuse_for_errors(workspace, "exporting")) return;
    browse(
        workspace, saving(workspace, "Export a Tiled map, and a folder of previews beside it", {".tmj"}),
        [](Workspace& w, const std::string& path) {
            return run_errand(w, "Exporting " + paths::file_name(path), true, [path, level = w.document().committed()] {
                return export_tiled(level, path).map([&](const Names& warnings) -> Then {
                    if (warnings.empty()) return telling("Exported to " + paths::file_name(path));
                    return [first = warnings.front()](Workspace& later) { later.warn("Exported, but " + first); };
                });
            });
        });
}

void browse_to_export_curve(Workspace& workspace) {
    browse_to_write(
        workspace,
        saving(workspace, "Export the jump as a Unity curve preset, for a folder named Editor", {".curves", ".txt"}),
        [](const Level& level, const std::string& path) {
            return export_unity_curve(level.settings().player.jump, path);
        });
}

void copy_unity_curve(Workspace& workspace) {
    workspace.clipboard.set(unity_clipboard_text(workspace.document().committed().settings().player.jump));
    workspace.tell("Copied the jump. In Unity, right-click a curve field and choose Paste.");
}

void ask_about_picture(Workspace& workspace) {
    if (refuse_for_errors(workspace, "exporting")) return;
    workspace.picture.content = shown_bounds(workspace.document().committed());
    workspace.overlay = Overlay::picture;
}

const Trail* route_to_picture(const Workspace& workspace) {
    if (const SolverWatch::Answer* found = workspace.solver.answer(); found && !found->route.positions.empty())
        return &found->route;
    const Review* review = workspace.tab().review.get();
    return review && review->recording() ? &review->recording()->trail() : nullptr;
}

void browse_to_export_picture(Workspace& workspace, bool as_svg) {
    const PictureChoices& chosen = workspace.picture;
    const Trail* route = chosen.route ? route_to_picture(workspace) : nullptr;
    const PictureOptions options{as_svg, chosen.gravity, chosen.wires, route ? *route : Trail{}, chosen.scale};
    workspace.overlay = Overlay::none;
    browse_to_write(
        workspace, saving(workspace, "Export a picture of the level", {as_svg ? ".svg" : ".png"}),
        [options](const Level& level, const std::string& path) { return export_picture(level, path, options); });
}

void run_in_game(Workspace& workspace) {
    if (refuse_for_errors(workspace, "running the game")) return;
    const std::string& state = workspace.folders.state;
    const std::string folder = paths::join(state, "run-in-game");
    const auto refuse = [](Workspace& w, const Error& error) { show_error(w, "Could not run the game", error); };
    const Then start = [=](Workspace& w) {
        const Result<> started = w.start_game({"--trial", folder});
        started ? w.tell("The game is starting, in a window of its own") : refuse(w, started.error());
    };
    const auto write = [=, level = workspace.document().committed(), id = file_stem(workspace.document())] {
        return (state.empty() ? fail("There is no home folder to export the level into.") : files::make_folder(state))
            .and_then([&] { return export_bundle(level, id, folder); })
            .map([&] { return Then(start); });
    };
    if (const Result<> done = run_errand(workspace, "Exporting for the game", true, write); !done)
        refuse(workspace, done.error());
}

}  // namespace apsis
