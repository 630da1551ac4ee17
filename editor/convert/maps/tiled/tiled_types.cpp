#include "editor/convert/maps/tiled/tiled_types.h"

#include <fmt/core.h>
#include <algorithm>
#include <set>
#include "core/base/text.h"
#include "editor/convert/maps/tiled/tiled_parts.h"
#include "editor/convert/maps/tiled/tiled_properties.h"

namespace apsis {
namespace {

/// Tiled keeps flags in a signed 32-bit number.
constexpr std::size_t most_enum_flags = 31;

/// For an enum that cannot be one of ours: what a field of text or numbers may hold.
std::string help_for_enum(const TiledEnum& choices) {
    std::string list;
    const std::size_t count =
        choices.is_flags ? std::min(choices.values.size(), most_enum_flags) : choices.values.size();
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0) list += ", ";
        if (!choices.is_text) list += fmt::format("{} for ", choices.is_flags ? std::size_t{1} << i : i);
        list += choices.values[i];
    }
    if (!choices.is_flags) return "One of " + list + ".";
    return choices.is_text ? "Any of " + list + ", with commas between." : "The sum of any of " + list + ".";
}

TypeField field_for_member(TiledReading& reading, const FlatValue& member) {
    const Property& property = member.property;
    TypeField field{.id = property.name,
                    .name = property.name,
                    .type = unpacked(property).value_or(PropertyValue{}).type,
                    .default_value = {"", property.type, property.value}};
    if (!member.choices || member.choices->values.empty()) return field;
    const TiledEnum& choices = *member.choices;
    for (const std::string& value : choices.values) {
        reading.spend(1);
        reading.spend_on(value);
    }
    const auto* text = std::get_if<std::string>(&property.value);
    const bool is_choice = !choices.is_flags && text && !text->empty() && std::ranges::count(choices.values, *text) > 0;
    if (!is_choice) {
        field.help = help_for_enum(choices);
        return field;
    }
    field.type = ValueType::choice;
    std::set<std::string_view> seen{""};
    for (const std::string& value : choices.values) {
        if (seen.insert(value).second) field.values.push_back({.id = value, .name = value});
    }
    return field;
}

/// A class has no size or look of its own, so it takes those of its first object.
ForeignObject example_like(const ForeignObject* first) {
    if (!first) return {.size = {tiled_usual_cell, tiled_usual_cell}};
    return {.form = first->form, .size = first->size, .points = first->points, .face = first->face};
}

ForeignType type_for_class(TiledReading& reading, const std::string& name, const TiledClass& definition,
                           const ForeignObject* first) {
    ForeignType type{.id = definition.id, .example = example_like(first)};
    type.example.type = name;
    type.example.color = reading.color(definition.color).code;
    for (const FlatValue& member : flat_values(reading, definition.members)) {
        // An object's list may be shorter than the default, so items are no fields. Each object has its own.
        const bool is_field = !member.is_in_list && !member.property.name.empty() &&
                              !property_named(type.example.properties, member.property.name);
        if (!is_field) continue;
        type.fields.push_back(field_for_member(reading, member));
        set_property(type.example.properties, member.property);
    }
    return type;
}

}  // namespace

void add_tiled_types(TiledReading& reading) {
    std::map<std::string, const ForeignObject*> firsts;
    for (const ForeignMap& map : reading.game.maps) {
        for (const ForeignLayer& layer : map.layers) {
            for (const ForeignObject& object : layer.objects) firsts.try_emplace(object.type, &object);
        }
    }
    for (const auto& [name, definition] : reading.project.classes()) {
        const ForeignObject* first = firsts[name];
        if (!first && !definition.is_for_objects) continue;
        try {
            reading.game.types.push_back(type_for_class(reading, name, definition, first));
        } catch (const Refusal& refusal) {
            reading.game.dropped.add("The class " + in_quotes(name) + ": " + refusal.what());
        }
    }
}

}  // namespace apsis
