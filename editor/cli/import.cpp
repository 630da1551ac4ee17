#include "core/base/files.h"
#include "core/base/paths.h"
#include "editor/cli/commands.h"
#include "editor/cli/import_choices.h"
#include "editor/cli/import_curve.h"
#include "editor/cli/import_finish.h"
#include "editor/cli/import_tuning.h"
#include "editor/convert/maps/building/build_level.h"
#include "editor/convert/maps/meaning/guesses.h"
#include "editor/convert/maps/read_game.h"
#include "editor/convert/maps/world/kept_choices.h"
#include "editor/convert/maps/world/save_world.h"
#include "editor/convert/unity_curve.h"

namespace apsis::cli {
namespace {

// Of the time that an import takes, the shares by which it has read and built.
constexpr double share_when_read = 0.4;
constexpr double share_when_built = 0.9;

Status import_as_level(const ForeignGame& game, const ImportChoices& choices, const ImportOptions& options,
                       const Extras& more, const WorkProgress& progress, const Console& console) {
    const Result<Imported> imported = build_level(game, choices, progress);
    if (!imported) return console.failure(imported.error());
    JsonObject report = counts_json(game.tiles, game.objects, game.maps.size(), imported->dropped, imported->warnings);
    Names sources = game.linked_files;
    sources.push_back(options.file);
    return finish_import({imported->level, sources, add_choices(report, choices).add(more), imported->warnings},
                         options, console);
}

Status import_as_world(const ForeignGame& game, const ImportChoices& choices, const ImportTarget& target,
                       const ImportOptions& options, const Extras& more, const WorkProgress& progress,
                       const Console& console) {
    const Result<ImportedWorld> world = build_world(game, choices, target, progress.between(0, share_when_built));
    if (!world) return console.failure(world.error());
    const Result<SavedImport> saved =
        options.list ? SavedImport{} : save_world(*world, choices, target, progress.between(share_when_built, 1));
    if (!saved) return console.failure(saved.error());

    Names warnings = world->warnings();
    warnings.insert(warnings.end(), saved->notes.begin(), saved->notes.end());
    for (const std::string& warning : warnings) console.warning(options.file, warning);
    const auto id_json = [](const ImportedLevel& level) { return json_string(level.id); };
    const auto path_json = [&](const std::string& path) {
        return json_string(paths::relative(path, paths::parent(target.world_path)));
    };
    JsonObject report = counts_json(game.tiles, game.objects, game.maps.size(), world->dropped, warnings);
    add_choices(report, choices)
        .add("levels", json_line(world->levels, id_json))
        .add("written", json_line(saved->changed, path_json))
        .add(more);
    console.result(report.line());
    return Status::success;
}

/// A folder has no bytes.
Status import_game(std::optional<std::string> bytes, const ImportOptions& options, const Console& console) {
    const std::string out = options.out.value_or("");
    const Result<ImportTarget> target = is_import_target(out) ? import_target(out, options.file) : ImportTarget{};
    if (!target) return console.failure(target.error());
    const WorkProgress progress = console.progress("Importing");
    const bool is_live = options.auto_tiles.value_or(auto_tiles_kept_in(target->kept) == AutoTiles::live);
    const ReadOptions reading{is_live ? AutoTiles::live : AutoTiles::as_placed, progress.between(0, share_when_read)};
    const Result<ForeignGame> game =
        bytes ? read_game(std::move(*bytes), options.file, reading) : read_game(options.file, reading);
    if (!game) return console.failure(game.error());
    if (options.into || options.curve || options.rescale)
        return console.failure({"--into, --curve and --rescale are for a Unity curve, and this is a map."});
    Result<ImportChoices> choices =
        with_kept_choices(guess_choices(*game), target->kept).and_then([&](ImportChoices kept) {
            return with_flags(std::move(kept), options);
        });
    if (!choices) return console.failure(choices.error());

    // A level that is back from Tiled is ours already, and has no source to be kept up with.
    const bool is_world = is_world_path(out) || (is_import_target(out) && !is_own_export(*game));
    const double share_when_tuned = options.tune ? share_when_built : share_when_read;
    Extras more;
    if (options.tune) {
        const Result<JsonObject> tuned = tune_import(*game, *choices, is_world ? &*target : nullptr,
                                                     progress.between(share_when_read, share_when_tuned));
        if (!tuned) return console.failure(tuned.error());
        more = {{"tune", tuned->line()}};
    }
    const WorkProgress rest = progress.between(share_when_tuned, 1);
    return is_world ? import_as_world(*game, *choices, *target, options, more, rest, console)
                    : import_as_level(*game, *choices, options, more, rest, console);
}

Status import_source(const ImportOptions& options, const Console& console) {
    if (files::is_folder(options.file)) return import_game(std::nullopt, options, console);
    Result<std::string> bytes = files::read(options.file);
    if (!bytes) return console.failure(bytes.error());
    return holds_unity_curve(*bytes) ? import_curve(std::move(*bytes), options, console)
                                     : import_game(std::move(*bytes), options, console);
}

Status import_again(const ImportOptions& options, const Console& console) {
    const Result<Names> sources =
        files::exists(options.file) ? import_sources_of(options.file) : fail(options.file + ": it is not there.");
    if (!sources) return console.failure(sources.error());
    if (sources->empty()) return console.failure({options.file + ": nothing has been imported into it."});
    if (sources->size() > 1 && has_map_flags(options))
        return console.failure(
            {options.file + ": it has several sources. To change a choice, name that source, and this as --out."});
    for (const std::string& source : *sources) {
        ImportOptions of_source = options;
        of_source.file = source;
        of_source.out = options.file;
        const Status status = import_source(of_source, console);
        if (status != Status::success) return status;
    }
    return Status::success;
}

}  // namespace

Status import_file(const ImportOptions& options, const Console& console) {
    const bool has_out = !options.out.value_or("").empty();
    if (!has_out && is_import_target(options.file)) return import_again(options, console);
    if (!has_out && !options.list) return console.failure({"--out needs the path of the level or the world to write."});
    return import_source(options, console);
}

}  // namespace apsis::cli
