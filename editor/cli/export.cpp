#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/format/level_list.h"
#include "core/solver/first_route.h"
#include "editor/cli/commands.h"
#include "editor/cli/inputs.h"
#include "editor/convert/bundle.h"
#include "editor/convert/maps/trip/tiled_export.h"
#include "editor/convert/pictures/level_picture.h"
#include "editor/convert/unity_curve.h"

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

void warn_if_unbeaten(const Level& level, const std::string& path, const Console& console) {
    const std::optional<std::string> warning = warning_of_no_route(level, routes_in(replay_path_of(path)));
    if (warning) console.warning(path, *warning);
}

Status export_as_bundle(const std::vector<ListedLevel>& listed, const ExportOptions& options, const Console& console) {
    std::vector<BundledLevel> levels;
    for (const ListedLevel& level : listed) {
        const auto file = load_sound_level(level.path, console, rule_for_missing_files(options));
        if (!file) return file.error();
        levels.push_back({level.id, file->level});
        for (const Problem& problem : check_goals(file->level, ids_of(listed)))
            console.message(level.path + ": " + describe(problem));
    }
    const SpawnablePrefabs prefabs = spawnable_prefabs(levels);
    const Result<> exported = export_bundle(levels, prefabs, options.out, sources_of(options));
    if (!exported) return console.failure(exported.error());
    for (const std::string& warning : prefabs.warnings) console.warning(options.out, warning);
    for (std::size_t i = 0; i < levels.size(); ++i) warn_if_unbeaten(levels[i].level, listed[i].path, console);
    return Status::success;
}

Status export_as_picture(const LevelFile& file, const ExportOptions& options, const Console& console) {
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
        const Solution solution = apsis::solve(file.level, {.known = routes_in(replay_path_of(file.path))});
        if (solution.verdict != Verdict::solved) {
            console.failure({"There is no route to draw. " + solution.reason});
            return Status::no;
        }
        picture.route = trail_of(file.level, solution.replay);
    }
    return console.status_of(export_picture(file.level, options.out, picture, sources_of(options)));
}

Status export_as_tiled(const LevelFile& file, const ExportOptions& options, const Console& console) {
    const Result<Names> warnings = export_tiled(file.level, options.out, sources_of(options));
    if (!warnings) return console.failure(warnings.error());
    for (const std::string& warning : *warnings) console.warning(options.file, warning);
    warn_if_unbeaten(file.level, file.path, console);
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
    const auto listed = list_levels(options.file, options.id);
    if (!listed) return console.failure(listed.error());
    if (options.to == "bundle") return export_as_bundle(*listed, options, console);
    if (listed->size() > 1)
        return console.failure(
            {options.file + ": it has " + counted(listed->size(), "level") + ". Choose one with --level."});

    const auto file = load_sound_level(listed->front().path, console, rule_for_missing_files(options));
    if (!file) return file.error();
    if (is_picture) return export_as_picture(*file, options, console);
    if (options.to == "tiled") return export_as_tiled(*file, options, console);
    return console.status_of(export_unity_curve(file->level, options.out, sources_of(options)));
}

}  // namespace apsis::cli
