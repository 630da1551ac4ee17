#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/format/level_list.h"
#include "core/solver/solve.h"
#include "editor/cli/commands.h"
#include "editor/convert/bundle.h"
#include "editor/convert/maps/tiled_export.h"
#include "editor/convert/pictures/level_picture.h"
#include "editor/convert/unity_curve.h"

namespace apsis::cli {
namespace {

Status export_as_bundle(const std::vector<ListedLevel>& listed, const std::string& out, const Console& console) {
    std::vector<BundledLevel> levels;
    for (const ListedLevel& level : listed) {
        const auto file = load_sound_level(level.path, console);
        if (!file) return file.error();
        levels.push_back({level.id, file->level});
        for (const Problem& problem : check_goals(file->level, ids_of(listed)))
            console.message(level.path + ": " + describe(problem));
    }
    const Result<> exported = export_bundle(levels, out);
    return exported ? Status::success : console.failure(exported.error());
}

Status export_as_picture(const LevelFile& file, const ExportOptions& options, const Console& console) {
    PictureOptions picture{options.to == "svg", options.gravity, options.wires, {}, options.scale};
    if (options.replay) {
        const Result<Replay> replay = load_replay(*options.replay);
        if (!replay) return console.failure(replay.error());
        picture.route = trail_of(file.level, *replay);
    } else if (options.route) {
        SolveOptions limits;
        if (const Result<Replay> own = load_replay(replay_path_of(file.path))) limits.known = {*own};
        const Solution solution = apsis::solve(file.level, limits);
        if (solution.verdict != Verdict::solved) {
            console.failure({"There is no route to draw. " + solution.reason});
            return Status::no;
        }
        picture.route = trail_of(file.level, solution.replay);
    }
    const Result<> exported = export_picture(file.level, options.out, picture);
    return exported ? Status::success : console.failure(exported.error());
}

}  // namespace

Status export_file(const ExportOptions& options, const Console& console) {
    if (options.out.empty()) return console.failure({"--out needs a path."});
    const bool is_picture = options.to == "png" || options.to == "svg";
    if (!is_picture && (options.gravity || options.wires || options.route || options.replay || options.scale))
        return console.failure({"--gravity, --wires, --route, --replay and --scale are for --to png and --to svg."});
    const auto listed = list_levels(options.file, options.id);
    if (!listed) return console.failure(listed.error());
    if (options.to == "bundle") return export_as_bundle(*listed, options.out, console);
    if (listed->size() > 1)
        return console.failure(
            {options.file + ": it has " + counted(listed->size(), "level") + ". Choose one with --level."});
    const auto file = load_sound_level(listed->front().path, console);
    if (!file) return file.error();
    if (files::absolute(options.out) == file->path)
        return console.failure({options.out + ": the export would replace the level itself."});
    if (is_picture) return export_as_picture(*file, options, console);
    const auto warn = [&](const Names& warnings) {
        for (const std::string& warning : warnings) console.message(options.file + ": warning: " + warning);
    };
    const Result<> exported = options.to == "tiled"
                                  ? export_tiled(file->level, options.out).map(warn)
                                  : export_unity_curve(file->level.settings().player.jump, options.out);
    return exported ? Status::success : console.failure(exported.error());
}

}  // namespace apsis::cli
