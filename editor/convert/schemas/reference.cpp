#include <fmt/core.h>
#include "core/base/text.h"
#include "core/format/field_json.h"
#include "core/level/art/art_names.h"
#include "core/level/kind_fields.h"
#include "core/level/types.h"
#include "editor/convert/schemas/art_structs.h"
#include "editor/convert/schemas/schema.h"

namespace apsis {
namespace {

std::string values_of(const FieldInfo& field) {
    // In the order of FieldType.
    constexpr std::array types{"true or false",
                               "number",
                               "whole number",
                               "text",
                               "",
                               "[x, y]",
                               "[x, y, width, height]",
                               "list of points",
                               "list of lists of points",
                               "list of text",
                               "[wave](#wave)",
                               "list of [keys](#curve-key)",
                               "[faces](#tile-face) and [cells](format.md#tiles)",
                               "some fields of the [player](#player)"};
    if (!field.choices.empty()) return (field.type == FieldType::names ? "list of " : "") + one_of(field.choices);
    if (field.meaning == Meaning::path) return "path";
    if (names_art(field.meaning))
        return fmt::format("{} name{}", art_noun(field.meaning), field.type == FieldType::names ? "s" : "");
    if (field.meaning == Meaning::color) return "#rrggbb";
    if (field.meaning == Meaning::entity) return field.type == FieldType::names ? "list of ids" : "id";
    std::string text = types[static_cast<std::size_t>(field.type)];
    if (!field.unit.empty()) text += fmt::format(" in {}", field.unit);
    if (field.range.min == Range{}.min) return text;
    text += ", from " + number_text(field.range.min);
    if (field.range.max != Range{}.max) text += " to " + number_text(field.range.max);
    return text;
}

std::string default_of(const FieldInfo& field, const Value& value) {
    if (std::holds_alternative<std::monostate>(value)) return lower_case(field.absent);
    const std::string json = write_value(field, value);
    return json == "\"\"" || json == "[]" || json == "{}" || field.type == FieldType::tile_map ? "" : "`" + json + "`";
}

template <class Owner, class Wanted>
std::string table(std::string_view heading, Fields<Owner> fields, const Owner& defaults, Wanted wanted) {
    std::string rows;
    for (const Field<Owner>& field : fields) {
        if (wanted(field.key))
            rows += fmt::format("| `{}` | {} | {} | {} |\n", field.key, values_of(field),
                                default_of(field, field.get(defaults)), field.help);
    }
    return fmt::format("\n{}\n\n| Field | Holds | Default | Meaning |\n|---|---|---|---|\n{}", heading, rows);
}

template <class Owner>
std::string table(std::string_view heading, Fields<Owner> fields) {
    return table(heading, fields, Owner{}, [](std::string_view) { return true; });
}

/// With a row for each of its parts, which leads to that part's table.
template <class Owner>
std::string art_table(const std::string& heading) {
    std::string text = table(heading, Owner::fields());
    for_each_part_of<Owner>([&]<class Item>(std::string_view key, PartForm form, const Item&) {
        constexpr std::array forms{"object", "list of objects", "objects by name"};
        const std::string name = art_struct_name(typeid(Item));
        std::string anchor = name;
        std::erase(anchor, '.');
        text += fmt::format("| `{}` | {} |  | See [`{}`](#{}). |\n", key, forms[static_cast<std::size_t>(form)], name,
                            anchor);
    });
    return text;
}

std::string art_tables() {
    std::string text = art_table<Art>("## Art");
    for_each_art_struct(
        [&]<class Owner>(const std::string& name, const Owner&) { text += art_table<Owner>("### `" + name + "`"); });
    return text;
}

}  // namespace

std::string field_reference() {
    const KindInfo& any = info_of(UnknownKind{});
    std::string page =
        "# Field reference\n\nThis page is made by `apsis schema reference`, from the tables that read and write the "
        "files. "
        "[File formats](format.md) says how\nthe parts fit together. No number may pass ±1,000,000 unless its row says "
        "so.\n";
    page += table("## Level", settings_fields()) + table("## Player", player_fields()) +
            table("### Jump", jump_fields()) + table("### Curve key", key_fields()) +
            table("## Sprite", sprite_fields()) + table("## Layer", layer_fields()) +
            table<Entity>("## Every entity", any.fields, any.blank, [](std::string_view) { return true; });
    for (const KindInfo& kind : known_kinds()) {
        page += table<Entity>(fmt::format("### `{}`", kind.key), kind.fields, kind.blank,
                              [&](std::string_view key) { return !find_field<Entity>(any.fields, key); });
    }
    return page + table("## Wave", wave_fields()) + table("## Tile face", face_fields()) +
           table("## Type", entity_type_fields()) + table("### Field of a type", type_field_fields()) +
           table("### Value of an enum", enum_value_fields()) + art_tables();
}

}  // namespace apsis
