#include "editor/convert/maps/world/kept_choices.h"

#include "core/base/text.h"
#include "core/format/field_json.h"
#include "core/level/tuning.h"

namespace apsis {
namespace {

/// The place of a value's text among the names.
std::size_t place_among(std::span<const std::string_view> names, const Json& json) {
    const auto found = std::ranges::find(names, lower_case(as_text(json)));
    if (found == names.end()) must_be(json, one_of(names));
    return static_cast<std::size_t>(found - names.begin());
}

void read_kept_choice(ImportChoices& choices, std::string_view key, const Json& json) {
    if (key == "scale") {
        choices.scale = as_number(json);
        if (!ImportChoices::scales.contains(choices.scale)) must_be(json, "from 0.01 to 100");
    } else if (key == "rooms") {
        choices.joining = static_cast<Joining>(place_among(joining_names, json));
    } else if (key == "auto_tiles") {
        choices.auto_tiles = as_bool(json) ? AutoTiles::live : AutoTiles::as_placed;
    } else if (key == "ends_with_pickups") {
        choices.ends_with_pickups = as_bool(json);
    } else if (key == "tuning") {
        choices.tuning.keys = read_tuning(json, choices.tuning.values, [](std::string_view) { return false; });
    } else if (key == "tiles") {
        for_each_member(json, [&](std::string_view name, const Json& role) {
            const auto chosen = static_cast<TileRole>(place_among(tile_role_names, role));
            const auto choice = std::ranges::find(choices.tiles, name, &TileChoice::name);
            if (choice != choices.tiles.end()) choice->role = chosen;
        });
    } else if (key == "kinds") {
        for_each_member(json, [&](std::string_view type, const Json& kind) {
            const std::string_view chosen = import_kinds[place_among(import_kinds, kind)];
            const auto choice = std::ranges::find(choices.kinds, type, &KindChoice::type);
            if (choice != choices.kinds.end()) choice->kind = chosen;
        });
    }
}

}  // namespace

Extras write_choices(const ImportChoices& choices) {
    JsonObject tiles;
    for (const TileChoice& choice : choices.tiles) tiles.add_text(choice.name, name_of(choice.role));
    JsonObject kinds;
    for (const KindChoice& choice : choices.kinds) kinds.add_text(choice.type, choice.kind);
    JsonObject tuning;
    add_tuning(tuning, with_grants({}, choices.tuning), {.overridden = choices.tuning.keys});
    return {{"auto_tiles", json_bool(choices.auto_tiles == AutoTiles::live)},
            {"ends_with_pickups", json_bool(choices.ends_with_pickups)},
            {"kinds", kinds.line()},
            {"rooms", json_string(joining_names[static_cast<std::size_t>(choices.joining)])},
            {"scale", number_text(choices.scale)},
            {"tiles", tiles.line()},
            {"tuning", tuning.line()}};
}

Result<ImportChoices> with_kept_choices(ImportChoices choices, const KeptImport& kept) {
    const Result<> read = read_json_text(JsonObject().add(kept.choices).line(), [&](const Json& root) {
        for_each_member(root, [&](std::string_view key, const Json& json) { read_kept_choice(choices, key, json); });
    });
    if (!read)
        return fail("The choices of the import " + in_quotes(kept.id) + " cannot be read: " + read.error().message);
    return choices;
}

AutoTiles auto_tiles_kept_in(const KeptImport& kept) {
    return with_kept_choices({}, kept).value_or(ImportChoices{}).auto_tiles;
}

}  // namespace apsis
