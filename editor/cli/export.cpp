#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/format/level_list.h"
#include "core/platform/places.h"
#include "core/platform/process.h"
#include "core/solver/first_route.h"
#include "editor/cli/commands.h"
#include "editor/cli/inputs.h"
#include "editor/convert/bundle.h"
#include "editor/convert/maps/trip/tiled_export.h"
#include "editor/convert/pictures/level_picture.h"
#include "editor/convert/unity_curve.h"
#include "editor/convert/web/page.h"

namespace apsis::cli {
namespace {

MissingFiles rule_for_missing_files(const ExportOptions& options) {
    return options.strict ? MissingFiles::refused : MissingFiles::allowed;
}

/// The files that the command is given, with all of a project's, and every level, chosen or not, with its replay.
Names sources_of(const ExportOptions& options) {
    Names sources{options.file, paths::join(options.file, manifest_name), options.replay.value_or("")};
    std::ranges::copy(files_meant_by({options.file}).value_or(Names{}), std::back_inserter(sources));
    for (const ListedLevel& level : list_levels(options.file).value_or(std::vector<ListedLevel>{})) {
        sources.push_back(level.path);
        sources.push_back(replay_path_of(level.path));
    }
    return sources;
}

/// The shares of an export's time, roughly, by which its levels are loaded, and searched for a route. The search comes
/// first, since nothing can be cancelled once the files are written.
constexpr double export_loaded = 0.1;
constexpr double export_searched = 0.25;

std::optional<std::string> warning_if_unbeaten(const Level& level, const std::string& path) {
    return warning_of_no_route(level, routes_in(replay_path_of(path)));
}

/// A search cannot tell how far it has come, but it can be stopped.
Solution route_to_draw(const LevelFile& file, const WorkProgress& progress) {
    progress.reach(0.0);
    const auto interrupt = []() -> std::optional<std::string> {
        if (platform::was_interrupted()) return Cancelled().what();
        return std::nullopt;
    };
    Solution solution =
        apsis::solve(file.level, {.known = routes_in(replay_path_of(file.path)), .interrupt = interrupt});
    progress.reach(1.0);
    return solution;
}

Status export_levels(const std::vector<ListedLevel>& listed, const LevelsExporter& exporter,
                     const ExportOptions& options, const Console& console, const WorkProgress& progress) {
    std::vector<BundledLevel> levels;
    for (const ListedLevel& level : listed) {
        progress.between(0, export_loaded).reach(levels.size(), listed.size());
        const auto file = load_sound_level(level.path, console, rule_for_missing_files(options));
        if (!file) return file.error();
        levels.push_back({level.id, file->level});
        for (const Problem& problem : check_goals(file->level, ids_of(listed)))
            console.message(level.path + ": " + describe(problem));
    }
    std::vector<std::optional<std::string>> unbeaten;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        progress.between(export_loaded, export_searched).reach(i, levels.size());
        unbeaten.push_back(warning_if_unbeaten(levels[i].level, listed[i].path));
    }
    const Result<Names> warnings =
        exporter(levels, options.out, sources_of(options), progress.between(export_searched, 1));
    if (!warnings) return console.failure(warnings.error());
    for (const std::string& warning : *warnings) console.warning(options.out, warning);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (const std::optional<std::string>& warning = unbeaten[i]) console.warning(listed[i].path, *warning);
    }
    return Status::success;
}

Status export_as_page(const std::vector<ListedLevel>& listed, const ExportOptions& options, const Console& console,
                      const WorkProgress& progress) {
    const Result<WebPlayer> player = load_web_player(platform::data_folder());
    if (!player) return console.failure(player.error());
    const std::string& source = options.id ? listed.front().path : options.file;
    return export_levels(listed, page_exporter(*player, source, options.title), options, console, progress);
}

Status export_as_picture(const LevelFile& file, const ExportOptions& options, const Console& console,
                         const WorkProgress& progress) {
    PictureOptions picture{.as_svg = options.to == "svg",
                           .gravity = options.gravity,
                           .wires = options.wires,
                           .scale = options.scale,
                           .seconds = options.seconds.value_or(0)};
    if (options.replay) {
        const Result<Replay> replay = load_replay(*options.replay);
        if (!replay) return console.failure(replay.error());
        picture.route = trail_of(file.level, *replay);
    } else if (options.route) {
        const Solution solution = route_to_draw(file, progress.between(export_loaded, export_searched));
        if (solution.verdict != Verdict::solved) {
            console.failure({"There is no route to draw. " + solution.reason});
            return Status::no;
        }
        picture.route = trail_of(file.level, solution.replay);
    }
    return console.status_of(
        export_picture(file.level, options.out, picture, sources_of(options), progress.between(export_searched, 1)));
}

Status export_as_tiled(const LevelFile& file, const ExportOptions& options, const Console& console,
                       const WorkProgress& progress) {
    const std::optional<std::string> unbeaten = warning_if_unbeaten(file.level, file.path);
    const Result<Names> warnings =
        export_tiled(file.level, options.out, sources_of(options), progress.between(export_searched, 1));
    if (!warnings) return console.failure(warnings.error());
    for (const std::string& warning : *warnings) console.warning(options.file, warning);
    if (unbeaten) console.warning(options.file, *unbeaten);
    return Status::success;
}

}  // namespace

Status export_file(const ExportOptions& options, const Console& console) {
    if (options.out.empty()) return console.failure({"--out needs a path."});
    const bool is_picture = options.to == "png" || options.to == "svg";
    const bool has_picture_flags =
        options.gravity || options.wires || options.route || options.replay || options.scale || options.seconds;
    if (has_picture_flags && !is_picture)
        return console.failure(
            {"--gravity, --wires, --route, --replay, --scale and --time are for --to png and --to svg."});
    if (options.title && options.to != "web") return console.failure({"--title is for --to web."});
    const auto listed = list_levels(options.file, options.id);
    if (!listed) return console.failure(listed.error());
    const WorkProgress progress = console.progress("Exporting");
    if (options.to == "bundle") return export_levels(*listed, bundle_exporter(), options, console, progress);
    if (options.to == "web") return export_as_page(*listed, options, console, progress);
    if (listed->size() > 1)
        return console.failure(
            {options.file + ": it has " + counted(listed->size(), "level") + ". Choose one with --level."});

    const auto file = load_sound_level(listed->front().path, console, rule_for_missing_files(options));
    if (!file) return file.error();
    progress.reach(export_loaded);
    if (is_picture) return export_as_picture(*file, options, console, progress);
    if (options.to == "tiled") return export_as_tiled(*file, options, console, progress);
    return console.status_of(export_unity_curve(file->level, options.out, sources_of(options)));
}

}  // namespace apsis::cli
