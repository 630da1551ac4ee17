#include "editor/commands/export_commands.h"

#include <fmt/format.h>

#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/level/geometry.h"
#include "core/level/level_bounds.h"
#include "core/sim/tick.h"
#include "core/solver/first_route.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/save_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/commands/world_commands.h"
#include "editor/convert/bundle.h"
#include "editor/convert/maps/trip/tiled_export.h"
#include "editor/convert/pictures/level_picture.h"
#include "editor/convert/unity_curve.h"
#include "editor/convert/used_files.h"

namespace apsis {
namespace {

/// The shares of an export's time, roughly, by which its levels are read, and searched for a route. All that is only
/// for a warning comes first, since nothing can be cancelled once the files are written.
constexpr double export_read = 0.1;
constexpr double export_searched = 0.25;

/// A sentence that names the levels for which no route is found, or nothing.
std::string warning_of_unbeaten(const std::vector<BundledLevel>& levels, const Names& paths, const WorldReview& review,
                                const WorkProgress& progress) {
    Names unbeaten;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        progress.reach(i, levels.size());
        // The export will refuse it.
        if (has_errors(check_level(levels[i].level))) return "";
        std::vector<Replay> known = routes_in(replay_path_of(paths[i]));
        const auto reviewed = review.find(paths[i]);
        if (reviewed != review.end() && reviewed->second.route) known.push_back(*reviewed->second.route);
        if (warning_of_no_route(levels[i].level, std::move(known))) unbeaten.push_back(levels[i].id);
    }
    return unbeaten.empty() ? "" : fmt::format("no route was found through {}.", fmt::join(unbeaten, ", "));
}

/// What the export of a world takes from the editor's state.
struct WorldToExport {
    std::string path;
    std::vector<ListedLevel> listed;
    files::Reader reader;
    Names stale;  ///< The paths of the levels that have unsaved changes, and whose files have changed too.
    WorldReview review;
};

Result<Command> export_listed(const WorldToExport& world, const LevelsExporter& exporter, const std::string& path,
                              const WorkProgress& progress) {
    const std::vector<ListedLevel>& listed = world.listed;
    const files::Reader& reader = world.reader;
    std::vector<BundledLevel> levels;
    Names sources;
    std::string caveat;
    for (const ListedLevel& each : listed) {
        progress.between(0, export_read).reach(levels.size(), listed.size());
        const Result<LevelFile> file = reader(each.path).and_then(
            [&](std::string bytes) { return read_level(std::move(bytes), each.path, level_format, reader); });
        if (!file) return fail(file.error());
        levels.push_back({each.id, file->level});
        sources.push_back(each.path);
        for (const std::string& lacking : picture_warnings(file->level)) caveat = "in " + each.id + ": " + lacking;
        for (const Problem& problem : check_goals(file->level, ids_of(listed)))
            caveat = "in " + each.id + ": " + describe(problem);
        if (std::ranges::count(world.stale, each.path) > 0)
            caveat = each.id + " is as its tab has it, with unsaved changes, though its file has changed on disk.";
    }
    const std::string unbeaten =
        warning_of_unbeaten(levels, sources, world.review, progress.between(export_read, export_searched));
    sources.push_back(world.path);
    const Result<Names> warnings = exporter(levels, path, sources, progress.between(export_searched, 1));
    if (!warnings) return fail(warnings.error());
    if (caveat.empty() && !warnings->empty()) caveat = warnings->front();
    if (!unbeaten.empty()) caveat = caveat.empty() ? unbeaten : unbeaten + " Also, " + caveat;
    if (!caveat.empty()) return warning("Exported, but " + caveat);
    return telling("Exported " + counted(levels.size(), "level") + " to " + paths::file_name(path));
}

void start_world_export(EditorState& state, const LevelsExporter& exporter, const std::string& path) {
    reload_world_if_changed(*state.world, state.notice);
    WorldToExport world{
        state.world->file.path(), state.world->list.levels, unsaved_texts(state), {}, state.findings.world};
    for (ListedLevel& level : world.listed) level.path = state.world->path_of(level);
    for (const auto& tab : state.tabs.all) {
        if (tab->document.edited() && tab->document.file().differs()) world.stale.push_back(tab->document.path());
    }
    const auto work = [world, exporter, path](const WorkProgress& progress) {
        return export_listed(world, exporter, path, progress);
    };
    state.effects.emplace_back(
        Task{.doing = "Exporting the world", .writes = true, .work = work, .stops_cleanly = true});
}

/// Writes a level to a path, and returns what the user should know of the result. It replaces none of `sources`.
using Exporter =
    std::function<Result<Names>(const Level&, const std::string& path, const Names& sources, const WorkProgress&)>;

Result<Names> with_nothing_to_add(const Result<>& exported) {
    return exported.map([] { return Names{}; });
}

/// For an export that shows or holds the level's pictures.
Exporter warning_of_pictures(const Exporter& exporter) {
    return [exporter](const Level& level, const std::string& path, const Names& sources, const WorkProgress& progress) {
        progress.reach(0.0);
        const Names lacking = picture_warnings(level);
        Result<Names> caveats = exporter(level, path, sources, progress);
        if (caveats) std::ranges::copy(lacking, std::back_inserter(*caveats));
        return caveats;
    };
}

/// For an export that is to be played. It goes by the verdict if there is one, and otherwise searches a little.
Exporter warning_if_unbeaten(const EditorState& state, const Exporter& exporter) {
    const SolverAnswer* best = state.findings.best_route();
    std::optional<Solution> solution;
    if (best && (best->is_final || best->is_solved())) solution = best->solution;
    return [exporter, solution, replay = state.tab().beside.replay, is_prefab = state.document().is_prefab()](
               const Level& level, const std::string& path, const Names& sources, const WorkProgress& progress) {
        if (is_prefab) return exporter(level, path, sources, progress);
        progress.reach(0.0);
        const std::optional<std::string> unbeaten =
            solution ? warning_of_no_route(level, *solution) : warning_of_no_route(level, routes_in(replay));
        Result<Names> caveats = exporter(level, path, sources, progress.between(export_searched, 1));
        if (caveats && unbeaten) *caveats = {caveats->empty() ? *unbeaten : *unbeaten + " Also, " + caveats->front()};
        return caveats;
    };
}

void start_export(EditorState& state, const Exporter& exporter, const std::string& path) {
    const std::size_t problems = state.findings.problems.size();
    std::string done = "Exported to " + paths::file_name(path);
    if (problems > 0) done += ". Problems lists " + counted(problems, "warning") + ".";
    Names sources{state.document().path()};
    if (state.world) sources.push_back(state.world->file.path());
    const auto work = [exporter, path, sources, done,
                       level = state.document().committed()](const WorkProgress& progress) -> Result<Command> {
        const Result<Names> caveats = exporter(level, path, sources, progress);
        if (!caveats) return fail(caveats.error());
        return caveats->empty() ? telling(done) : warning("Exported, but " + caveats->front());
    };
    state.effects.emplace_back(
        Task{.doing = "Exporting " + paths::file_name(path), .writes = true, .work = work, .stops_cleanly = true});
}

void browse_to_write(EditorState& state, FileRequest request, const Exporter& exporter) {
    browse(state, std::move(request), [exporter](EditorState& later, const std::string& path) {
        start_export(later, exporter, path);
        return Result<>();
    });
}

FileRequest export_request(const Document& document, std::string title, const Names& endings) {
    return {.title = std::move(title),
            .verb = "Export",
            .purpose = FileRequest::Purpose::save,
            .endings = endings,
            .name = file_stem(document) + endings.front()};
}

FileRequest bundle_request(const std::string& what, const std::string& stem) {
    return {.title = "Export a bundle: a folder with all that the " + what + " needs",
            .verb = "Export",
            .purpose = FileRequest::Purpose::save_bundle,
            .name = stem + "-bundle"};
}

}  // namespace

void browse_to_export_level_by(EditorState& state, FileRequest request, const LevelsExporter& exporter) {
    const Exporter of_one = [exporter, id = file_stem(state.document())](const Level& level, const std::string& path,
                                                                         const Names& sources,
                                                                         const WorkProgress& progress) {
        return exporter(std::array{BundledLevel{id, level}}, path, sources, progress);
    };
    browse_to_write(state, std::move(request), warning_if_unbeaten(state, warning_of_pictures(of_one)));
}

void browse_to_export_world_by(EditorState& state, FileRequest request, const LevelsExporter& exporter) {
    const std::string& world = state.world->file.path();
    if (!paths::is_within(world, state.folders.data)) request.folder = paths::parent(world);
    browse(state, std::move(request), [exporter](EditorState& later, const std::string& path) {
        start_world_export(later, exporter, path);
        return Result<>();
    });
}

void browse_to_export(EditorState& state) {
    if (!require_no_errors(state, "exporting")) return;
    browse_to_export_level_by(state, bundle_request("level", file_stem(state.document())),
                              bundle_exporter(unsaved_texts(state)));
}

void browse_to_export_world(EditorState& state) {
    browse_to_export_world_by(state, bundle_request("world", paths::stem(state.world->file.path())),
                              bundle_exporter(unsaved_texts(state)));
}

void browse_to_export_tiled(EditorState& state) {
    if (!require_no_errors(state, "exporting")) return;
    browse_to_write(
        state, export_request(state.document(), "Export a Tiled map, and a folder of previews beside it", {".tmj"}),
        warning_if_unbeaten(state, warning_of_pictures(export_tiled)));
}

void browse_to_export_curve(EditorState& state) {
    browse_to_write(
        state,
        export_request(state.document(), "Export the jump as a Unity curve preset, for a folder named Editor",
                       {".curves", ".txt"}),
        [](const Level& level, const std::string& path, const Names& sources, const WorkProgress& progress) {
            progress.reach(0.0);
            return with_nothing_to_add(export_unity_curve(level, path, sources));
        });
}

void ask_about_picture(EditorState& state) {
    if (!require_no_errors(state, "exporting")) return;
    state.dialogs.picture.content = shown_bounds(state.document().committed());
    state.dialogs.picture.tick = state.document().moment();
    state.dialogs.overlay = Overlay::picture;
}

const Trail* route_to_picture(const EditorState& state) {
    const SolverAnswer* found = state.findings.best_route();
    if (found && !found->route.positions.empty()) return &found->route;
    const Playback* playback = state.tab().playback();
    return playback && playback->recording() ? &playback->trail() : nullptr;
}

void browse_to_export_picture(EditorState& state, bool as_svg) {
    const PictureChoices& chosen = state.dialogs.picture;
    const Trail* route = chosen.route ? route_to_picture(state) : nullptr;
    const PictureOptions options{as_svg,
                                 chosen.gravity,
                                 chosen.wires,
                                 route ? *route : Trail{},
                                 chosen.scale,
                                 chosen.tick * tick_seconds,
                                 state.document().wires()};
    state.dialogs.overlay = Overlay::none;
    const Exporter exporter = [options](const Level& level, const std::string& path, const Names& sources,
                                        const WorkProgress& progress) {
        return with_nothing_to_add(export_picture(level, path, options, sources, progress));
    };
    browse_to_write(state,
                    export_request(state.document(), "Export a picture of the level", {as_svg ? ".svg" : ".png"}),
                    warning_of_pictures(exporter));
}

}  // namespace apsis
