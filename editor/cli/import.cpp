#include "editor/convert/maps/import.h"
#include <algorithm>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/format/json_writer.h"
#include "core/level/tuning.h"
#include "core/project/defaults.h"
#include "editor/cli/commands.h"
#include "editor/convert/unity_curve.h"
#include "editor/convert/used_files.h"

namespace apsis::cli {
namespace {

Error not_among(const std::string& what, const std::string& typed, const std::vector<std::string_view>& names) {
    return {"There is no " + what + " " + in_quotes(typed) + "." + suggestion(typed, names) +
            " --list shows those that there are."};
}

Result<> choose_solids(ImportChoices& choices, const Names& names, Solidity solidity) {
    for (const std::string& name : names) {
        const std::string wanted = folded(trimmed(name));
        std::vector<std::string_view> known;
        bool found = wanted == "none";
        for (SolidChoice& choice : choices.solids) {
            known.push_back(choice.name);
            if (folded(choice.name) != wanted && !folded(choice.name).starts_with(wanted + ":")) continue;
            choice.solidity = solidity;
            found = true;
        }
        if (!found) return fail(not_among("layer or value", name, known));
    }
    return {};
}

Result<> choose_kind(ImportChoices& choices, const std::string& pair) {
    const std::size_t sign = pair.rfind('=');
    const std::string kind = sign == std::string::npos ? "" : lower_case(trimmed(pair.substr(sign + 1)));
    if (std::ranges::count(import_kinds, kind) == 0)
        return fail("--kind takes TYPE=KIND, not " + in_quotes(pair) + ". A kind is " + one_of(import_kinds) + ".");
    std::vector<std::string_view> known;
    bool found = false;
    for (KindChoice& choice : choices.kinds) {
        known.push_back(choice.type);
        if (folded(choice.type) != folded(trimmed(pair.substr(0, sign)))) continue;
        choice.kind = kind;
        found = true;
    }
    return found ? Result<>() : fail(not_among("object of the type", pair.substr(0, sign), known));
}

Result<ImportChoices> choices_for(const ForeignGame& map, const ImportOptions& options) {
    ImportChoices choices = guess_choices(map);
    choices.scale = options.scale.value_or(choices.scale);
    const bool names_solids = !options.solid.empty() || !options.marked.empty();
    if (names_solids) {
        for (SolidChoice& choice : choices.solids) choice.solidity = Solidity::none;
    }
    Result<> chosen = choose_solids(choices, options.solid, Solidity::all);
    if (chosen) chosen = choose_solids(choices, options.marked, Solidity::marked);
    for (const std::string& pair : options.kinds) {
        if (chosen) chosen = choose_kind(choices, pair);
    }
    if (!chosen) return fail(chosen.error());
    return choices;
}

JsonObject counts_json(std::size_t tiles, std::size_t objects, std::size_t rooms, const Names& dropped,
                       const Names& warnings) {
    return JsonObject()
        .add("tiles", std::to_string(tiles))
        .add("objects", std::to_string(objects))
        .add("rooms", std::to_string(rooms))
        .add("dropped", json_line(dropped, json_string))
        .add("warnings", json_line(warnings, json_string));
}

/// `sources` are the files that the level was made from.
Result<> save_import(const Level& level, const std::string& path, const Names& sources) {
    Result<> replaceable = UsedFiles(level, sources).check_replaceable(path);
    if (!replaceable) return replaceable;
    const Result<std::string> text = write_level_for(level, path);
    if (!text) return fail(text.error());
    const Result<LevelFile> read_back = read_level(*text, path);
    if (!read_back) return fail(read_back.error());
    // A new file has no previous version, and a folder that was mistyped is not to be made.
    return files::exists(path) ? files::write_keeping_previous(path, *text) : files::write(path, *text);
}

/// The level is named after the map, lies in the project's folder for levels, and uses the project's shared files.
Result<> save_into_project(const Level& level, const ImportOptions& options, const Names& sources) {
    const Result<Project> project = load_project(*options.out);
    if (!project) return fail(project.error());
    const std::string folder = paths::join(project->folder, project->levels);
    const std::string path = paths::join(folder, paths::stem(options.file) + paths::level_ending);
    // Its name was not typed, so it may be that of a level which nobody meant to replace.
    if (files::exists(path)) return fail(path + ": it is there already. Give that path as --out to replace it.");
    return files::make_folder(folder).and_then(
        [&] { return save_import(with_project_files(level, *project), path, sources); });
}

struct FinishedImport {
    Level level;
    Names sources;
    JsonObject report;
    Names warnings;
};

Status finish_import(const FinishedImport& done, const ImportOptions& options, const Console& console) {
    if (!options.list) {
        const Result<> saved = is_project_path(*options.out) ? save_into_project(done.level, options, done.sources)
                                                             : save_import(done.level, *options.out, done.sources);
        if (!saved) return console.failure(saved.error());
    }
    for (const std::string& warning : done.warnings) console.warning(options.file, warning);
    console.result(done.report.line());
    return Status::success;
}

Status import_map(std::string bytes, const ImportOptions& options, const Console& console) {
    const Result<ForeignGame> map = read_game(std::move(bytes), options.file);
    if (!map) return console.failure(map.error());
    if (options.into || options.curve || options.rescale)
        return console.failure({"--into, --curve and --rescale are for a Unity curve, and this is a map."});
    const Result<ImportChoices> choices = choices_for(*map, options);
    if (!choices) return console.failure(choices.error());
    const Result<Imported> imported = build_level(*map, *choices);
    if (!imported) return console.failure(imported.error());
    constexpr std::array solidity_names{"none", "marked", "all"};
    JsonObject solid;
    JsonObject kinds;
    for (const SolidChoice& choice : choices->solids)
        solid.add_text(choice.name, solidity_names[static_cast<std::size_t>(choice.solidity)]);
    for (const KindChoice& choice : choices->kinds) kinds.add_text(choice.type, choice.kind);
    JsonObject report = counts_json(map->tiles, map->objects, map->maps.size(), imported->dropped, imported->warnings);
    report.add_number("scale", choices->scale).add("solid", solid.line()).add("kinds", kinds.line());
    Names sources = map->linked_files;
    sources.push_back(options.file);
    return finish_import({imported->level, sources, report, imported->warnings}, options, console);
}

/// Somewhere to try a jump.
Level bare_floor() {
    const Entity floor{"floor", Solid{{{-480, 0}, {480, 0}, {480, 64}, {-480, 64}}}};
    const Entity start{"start", Spawn{}, {0, -17}};
    return {{.gravity = {0, 1500}}, {floor, start}};
}

/// `wanted` is a curve's name, or its number from 1.
Result<UnityCurve> choose_curve(const std::vector<UnityCurve>& curves, const std::optional<std::string>& wanted) {
    if (!wanted) return curves[likeliest_jump(curves)];
    std::vector<std::string_view> names;
    for (const UnityCurve& curve : curves) {
        names.push_back(curve.name);
        if (*wanted == curve.name || *wanted == std::to_string(names.size())) return curve;
    }
    return fail(not_among("curve", *wanted, names));
}

Level with_jump_curve(Level level, const CurveKeys& keys) {
    Settings settings = level.settings();
    settings.player.jump.mode = JumpMode::curve;
    settings.player.jump.keys = keys;
    record_tuning(settings, level.settings().player, false);
    level.set(std::move(settings));
    return level;
}

Status import_curve(std::string bytes, const ImportOptions& options, const Console& console) {
    const auto curves = read_unity_curves(std::move(bytes), options.file);
    if (!curves) return console.failure(curves.error());
    if (options.scale || !options.solid.empty() || !options.marked.empty() || !options.kinds.empty())
        return console.failure({"--scale, --solid, --marked and --kind are for a map, and this is a Unity curve."});
    Result<UnityCurve> curve = choose_curve(*curves, options.curve);
    if (!curve) return console.failure(curve.error());
    if (curves->size() > 1)
        curve->dropped.push_back(counted(curves->size() - 1, "other curve") + " than " + in_quotes(curve->name) +
                                 "; choose with --curve");
    const Result<CurveKeys> keys = options.rescale ? rescaled(curve->keys) : curve->keys;
    if (!keys) return console.failure(keys.error());
    const Result<LevelFile> file = options.into ? load_level(*options.into) : LevelFile{bare_floor()};
    if (!file) return console.failure(file.error());
    const Problems problems = check_player({.jump = {.keys = *keys}});
    if (has_errors(problems))
        return console.failure({options.file + ": the curve cannot be a jump as it is; --rescale may mend that. " +
                                problems.front().message});

    Names warnings;
    const std::string doubt = unlike_a_jump(*keys);
    if (!doubt.empty()) warnings.push_back(doubt + " --rescale fits it to that.");
    JsonObject report = counts_json(0, 0, 0, curve->dropped, warnings);
    report.add("curves", json_line(*curves, [](const UnityCurve& each) { return json_string(each.name); }));
    report.add("keys", std::to_string(keys->size()));
    // The level of --into is no source: it is usual to write over it.
    return finish_import({with_jump_curve(file->level, *keys), {options.file}, report, warnings}, options, console);
}

}  // namespace

Status import_file(const ImportOptions& options, const Console& console) {
    if (options.out.value_or("").empty() && !options.list)
        return console.failure({"--out needs the path of the level to write."});
    Result<std::string> bytes = files::read(options.file);
    if (!bytes) return console.failure(bytes.error());
    return holds_unity_curve(*bytes) ? import_curve(std::move(*bytes), options, console)
                                     : import_map(std::move(*bytes), options, console);
}

}  // namespace apsis::cli
