#include "editor/convert/maps/import.h"
#include <algorithm>
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/format/json_writer.h"
#include "editor/cli/commands.h"
#include "editor/cli/import_curve.h"
#include "editor/cli/import_finish.h"
#include "editor/convert/unity_curve.h"

namespace apsis::cli {
namespace {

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
