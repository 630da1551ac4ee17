#include <fmt/core.h>
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/format/field_json.h"
#include "core/level/kind_fields.h"
#include "core/level/typing.h"
#include "editor/convert/maps/import_limits.h"
#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {
namespace {

constexpr std::string_view custom_prefix = "custom.";

/// The fields that an object's name, place and shape stand for.
bool is_shown_otherwise(const Entity& entity, std::string_view key) {
    if (key == "name" || key == "position" || key == "angle" || key == "layer" || key == "map") return true;
    if (entity.is<Tiles>()) return key != "solid" && key != "group" && key != "parent" && key != "keeps_angle";
    if (const auto* marker = entity.as<Marker>()) return key == "size" || (key == "points" && marker->size == Vec2{});
    if (key == "radius") return !entity.is<LineWell>();
    return key == "size" || key == "points" || key == "left" || key == "right" || key == "scale" || key == "text" ||
           key == "open" || key.starts_with("flip_");
}

bool is_shown_otherwise(const Settings&, std::string_view) {
    return false;
}

/// Whether it has a `type` that is no field of its kind, as a marker's is.
bool has_type_apart(const Entity& entity) {
    return !entity.is<Marker>() && !type_name(entity).empty();
}

bool has_type_apart(const Settings&) {
    return false;
}

/// A vector is `key_x` and `key_y`, and a list of entities `key`, `key 2` and so on.
bool is_part_of(const FieldInfo& field, std::string_view name) {
    if (!name.starts_with(field.key)) return false;
    const std::string_view rest = name.substr(field.key.size());
    if (field.type == FieldType::vector) return rest == "_x" || rest == "_y";
    return rest.empty() || (field.type == FieldType::names && rest.starts_with(' '));
}

Property::Type type_of_text(const FieldInfo& field) {
    if (field.meaning == Meaning::path) return Property::Type::file;
    if (field.meaning == Meaning::color) return Property::Type::color;
    if (field.meaning == Meaning::entity) return Property::Type::entity;
    return Property::Type::plain;
}

Properties flat_field(const FieldInfo& field, const Value& value, const Settings& settings) {
    using Type = Property::Type;
    const std::string key(field.key);
    if (std::holds_alternative<std::monostate>(value)) return {};
    if (const auto* flag = std::get_if<bool>(&value)) return {{key, Type::plain, *flag}};
    if (const auto* number = std::get_if<double>(&value))
        return {{key, field.type == FieldType::integer ? Type::integer : Type::plain, *number}};
    if (const auto* choice = std::get_if<Choice>(&value))
        return {{key, Type::plain, std::string(field.choices[choice->index])}};
    if (const auto* vector = std::get_if<Vec2>(&value))
        return {{key + "_x", Type::plain, vector->x}, {key + "_y", Type::plain, vector->y}};
    if (const auto* text = std::get_if<std::string>(&value))
        return {{key, type_of_text(field), field.meaning == Meaning::path ? settings.resolve(*text) : *text}};
    const auto* ids = std::get_if<Names>(&value);
    if (!ids) return {{key, Type::plain, write_value(field, value)}};
    Properties all;
    for (std::size_t i = 0; i < ids->size(); ++i)
        set_property(all, {i == 0 ? key : fmt::format("{} {}", key, i + 1), Type::entity, (*ids)[i]});
    return all;
}

bool is_unedited(const Property& a, const Property& b) {
    // As a share of the number: just over half of the last of the six digits that Tiled keeps.
    constexpr double rounding_error = 5.1e-6;
    if (a.name != b.name || a.value.index() != b.value.index()) return false;
    if (a.type == Property::Type::color)
        return lower_case(std::get<std::string>(a.value)) == lower_case(std::get<std::string>(b.value));
    const auto* number = std::get_if<double>(&a.value);
    if (!number) return a.value == b.value;
    return std::abs(*number - std::get<double>(b.value)) <= std::abs(*number) * rounding_error;
}

std::string as_json(const FieldInfo& field, const Property& property) {
    const bool is_words =
        field.type == FieldType::text || field.type == FieldType::choice || field.type == FieldType::names;
    return std::visit(
        Overloaded{[&](const std::string& text) { return is_words ? json_string(text) : text; },
                   [](double number) { return number_text(number); }, [](bool flag) { return json_bool(flag); }},
        property.value);
}

/// Nothing if the properties do not make a value of the field.
std::optional<Value> field_from(const FieldInfo& field, Properties parts, const Value& before) {
    if (field.type == FieldType::names)
        std::erase_if(parts, [](const Property& part) { return part.value == decltype(part.value)(""); });
    std::vector<std::string> texts;
    for (const Property& part : parts) texts.push_back(as_json(field, part));
    if (field.type == FieldType::vector && parts.size() == 1) {
        const Vec2 old = std::holds_alternative<Vec2>(before) ? std::get<Vec2>(before) : Vec2{};
        if (parts[0].name.ends_with('x')) {
            texts.push_back(number_text(old.y));
        } else {
            texts.insert(texts.begin(), number_text(old.x));
        }
    }
    const bool is_list = field.type == FieldType::vector || field.type == FieldType::names;
    return parse_value(field, is_list ? json_line(texts) : texts.front());
}

/// A point or a list goes out as its JSON, and comes back as text. It stays text if it is no longer such JSON.
Property reparsed(Property property) {
    if (!std::holds_alternative<std::string>(property.value)) return property;
    const std::optional<PropertyValue> value = unpacked({property.name, Property::Type::unknown, property.value});
    return value && property.type == Property::Type::plain ? packed(property.name, *value) : property;
}

/// A field that few levels use goes out only if it is set, so that it does not swell the map of a large level.
template <class Owner>
bool is_left_out(const Field<Owner>& field, const Owner& owner, const Owner& blank) {
    // Tiled has a picker for a file, a colour or an object, and none for a skin or a group.
    const bool is_bare_text = field.type == FieldType::text && type_of_text(field) == Property::Type::plain;
    const bool is_seldom_used = field.folded || field.type == FieldType::grants || field.key == "keeps_angle" ||
                                field.key == "holes" || (is_bare_text && field.get(blank) == Value(std::string()));
    return is_seldom_used && field.get(owner) == field.get(blank);
}

template <class Owner>
bool is_taken(Fields<Owner> fields, const Owner& owner, std::string_view name) {
    if (name == "type" && has_type_apart(owner)) return true;
    return name.starts_with(tag::whole) || std::ranges::any_of(fields, [&](const FieldInfo& field) {
               return is_part_of(field, name) && !is_shown_otherwise(owner, field.key);
           });
}

template <class Owner>
Property flat_custom(Fields<Owner> fields, const Owner& owner, Property property, const Settings& settings) {
    if (is_taken(fields, owner, property.name) || property.name.starts_with(custom_prefix))
        property.name.insert(0, custom_prefix);
    if (property.type == Property::Type::file) property.value = settings.resolve(std::get<std::string>(property.value));
    const auto* number = std::get_if<double>(&property.value);
    if (number && std::abs(*number) > import_limits::largest_number) return {property.name, {}, number_text(*number)};
    return property;
}

template <class Owner>
Properties flatten(Fields<Owner> fields, const Owner& owner, const Owner& blank, const Settings& settings) {
    Properties all;
    for (const Field<Owner>& field : fields) {
        if (is_shown_otherwise(owner, field.key) || is_left_out(field, owner, blank)) continue;
        for (Property& part : flat_field(field, field.get(owner), settings)) set_property(all, std::move(part));
    }
    for (const Property& property : owner.properties) set_property(all, flat_custom(fields, owner, property, settings));
    return all;
}

/// A map that was exported before a field existed has any custom property of that name with no prefix.
template <class Owner>
Properties with_old_customs_marked(Fields<Owner> fields, const Owner& owner, const Owner& blank,
                                   const Properties& edited) {
    Properties marked;
    for (Property property : edited) {
        const Field<Owner>* field = find_field(fields, property.name);
        const bool was_not_exported =
            field && (is_left_out(*field, owner, blank) || std::holds_alternative<std::monostate>(field->get(owner)));
        const std::string as_custom = std::string(custom_prefix) + property.name;
        if (was_not_exported && property_named(owner.properties, property.name) && !property_named(edited, as_custom))
            property.name = as_custom;
        set_property(marked, std::move(property));
    }
    return marked;
}

template <class Owner>
void take_edits(Fields<Owner> fields, Owner& owner, const Owner& blank, const Properties& as_read,
                const Settings& settings, Notes& dropped) {
    const Owner before = owner;
    const Properties edited = with_old_customs_marked(fields, before, blank, as_read);
    for (const Field<Owner>& field : fields) {
        if (is_shown_otherwise(before, field.key)) continue;
        Properties parts;
        std::ranges::copy_if(edited, std::back_inserter(parts),
                             [&](const Property& p) { return is_part_of(field, p.name); });
        if (std::ranges::equal(flat_field(field, field.get(before), settings), parts, is_unedited)) continue;
        const std::optional<Value> value =
            parts.empty() ? field.get(blank) : field_from(field, parts, field.get(before));
        if (value) {
            assign(owner, field, *value);
        } else {
            dropped.add("An edit to " + in_quotes(field.key) + " that is no value of that field");
        }
    }
    owner.properties.clear();
    for (Property property : edited) {
        if (is_taken(fields, before, property.name)) continue;
        std::string name = property.name;
        if (name.starts_with(custom_prefix)) name.erase(0, custom_prefix.size());
        const Property* old = property_named(before.properties, name);
        if (old && is_unedited(flat_custom(fields, before, *old, settings), property)) property = *old;
        if (old && old->type == Property::Type::unknown) property = reparsed(std::move(property));
        property.name = name;
        set_property(owner.properties, std::move(property));
    }
}

}  // namespace

Properties flat_properties(const Entity& entity, const Settings& settings) {
    Properties all = flatten(fields_of(entity), entity, info_of(entity.kind).blank, settings);
    if (has_type_apart(entity)) set_property(all, {"type", Property::Type::plain, std::string(type_name(entity))});
    return all;
}

Properties flat_properties(const Settings& settings) {
    return flatten(settings_fields(), settings, Settings{}, settings);
}

void take_flat_edits(Entity& entity, const Properties& edited, const Settings& settings, Notes& dropped) {
    take_edits(fields_of(entity), entity, info_of(entity.kind).blank, edited, settings, dropped);
    if (has_type_apart(entity)) set_type_name(entity, text_property(edited, "type"));
}

void take_flat_edits(Settings& settings, const Properties& edited, Notes& dropped) {
    take_edits(settings_fields(), settings, Settings{}, edited, settings, dropped);
}

}  // namespace apsis
