#include "editor/cli/import_curve.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/check/check.h"
#include "core/level/tuning.h"
#include "editor/cli/import_choices.h"
#include "editor/cli/import_finish.h"
#include "editor/convert/unity_curve.h"

namespace apsis::cli {
namespace {

/// Somewhere to try a jump.
Level bare_floor() {
    const Entity floor{"floor", Solid{{{-480, 0}, {480, 0}, {480, 64}, {-480, 64}}}};
    const Entity start{"start", Spawn{}, {0, -17}};
    return {{.gravity = {0, 1500}}, {floor, start}};
}

/// `wanted` is a curve's name, the last parts of one, or its number from 1.
Result<UnityCurve> choose_curve(const std::vector<UnityCurve>& curves, const std::optional<std::string>& wanted) {
    if (!wanted) return curves[likeliest_jump(curves)];
    std::vector<std::string_view> names;
    for (const UnityCurve& curve : curves) {
        names.push_back(curve.name);
        if (*wanted == curve.name || *wanted == std::to_string(names.size())) return curve;
    }
    for (const UnityCurve& curve : curves) {
        if (curve.name.ends_with("." + *wanted)) return curve;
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

}  // namespace

Status import_curve(std::string bytes, const ImportOptions& options, const Console& console) {
    const auto curves = read_unity_curves(std::move(bytes), options.file);
    if (!curves) return console.failure(curves.error());
    if (has_map_flags(options))
        return console.failure({"--scale, --solid, --kind and the like are for a map, and this is a Unity curve."});
    Result<UnityCurve> curve = choose_curve(*curves, options.curve);
    if (!curve) return console.failure(curve.error());
    // A list is still to name the others.
    if (!curve->fault.empty() && options.list && !options.curve) {
        curve = *std::ranges::find(*curves, std::string(), &UnityCurve::fault);
    }
    if (!curve->fault.empty()) return console.failure({curve->fault + " --list shows the other curves."});
    for (const UnityCurve& other : *curves) {
        if (!other.fault.empty()) curve->dropped.push_back(other.fault);
    }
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

}  // namespace apsis::cli
