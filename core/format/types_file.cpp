#include "core/format/types_file.h"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/overloaded.h"
#include "core/base/paths.h"
#include "core/format/field_json.h"
#include "core/level/kind_fields.h"
#include "core/level/links.h"
#include "core/level/settle.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

/// Each entity of a type holds a value for each field, and each is found by a search, so a file may not have very many.
constexpr std::size_t most_types = 2000;
constexpr std::size_t most_type_fields = 200;
constexpr std::size_t most_enum_values = 2000;

void hold_to_count(const Json& list, std::size_t most, std::string_view what) {
    if (element_count(list) > most) throw BadValue(list, fmt::format("more {} than the limit of {}.", what, most));
}

/// Reads the members that the table has, and keeps those that are unknown. It passes over the caller's own `others`.
template <class Owner>
Owner read_definition(const Json& object, Fields<Owner> fields, std::initializer_list<std::string_view> others) {
    Owner owner;
    for_each_member(object, [&](std::string_view key, const Json& json) {
        if (std::ranges::find(others, key) == others.end()) read_field(key, json, fields, owner);
    });
    sort_extras(owner.extras);
    if (owner.name.empty()) throw BadValue(object, R"(it has no "name".)");
    if (owner.id.empty()) owner.id = owner.name;
    return owner;
}

/// Calls `read` with a member, if the object has it, and names the member in any error.
void read_member(const Json& object, std::string_view key, const ReadValue& read) {
    const Json* member = find_member(object, key);
    if (member) within([&] { return "field " + in_quotes(key); }, [&] { read(*member); });
}

EnumValue read_enum_value(const Json& json) {
    if (!json.is_string()) return read_definition(json, enum_value_fields(), {});
    if (as_text(json).empty()) must_be(json, "a name");
    return {as_text(json), as_text(json)};
}

FieldItem read_item(const Json& json, ValueType type) {
    switch (type) {
        case ValueType::number: return as_number(json);
        case ValueType::integer: {
            const double number = as_number(json);
            if (number != std::floor(number) || std::abs(number) > largest_property_number)
                must_be(json, "a whole number of at most 14 digits");
            return number;
        }
        case ValueType::boolean: return as_bool(json);
        case ValueType::point: return as_point(json);
        case ValueType::file: return paths::with_forward_slashes(as_text(json));
        default: return as_text(json);
    }
}

Property read_default(const Json& json, const TypeField& field) {
    PropertyValue value{stored_as(field.type), field.is_list};
    const auto add_item = [&](const Json& item) {
        value.items.push_back(read_item(item, field.type));
        // A merge can join one side's new name for a value with the other side's choice of it as the default.
        const EnumValue* chosen =
            field.type == ValueType::choice ? find_by_any_name(field.values, as_text(item)) : nullptr;
        if (chosen) value.items.back() = chosen->name;
    };
    if (field.is_list) {
        for_each_element(json, add_item);
    } else {
        add_item(json);
    }
    return packed("", value);
}

TypeField read_type_field(const Json& object) {
    TypeField field = read_definition(object, type_field_fields(), {"default", "values"});
    required_member(object, "type");
    read_member(object, "type", [&](const Json& json) {
        if (!read_value(*find_field(type_field_fields(), "type"), json)) must_be(json, one_of(value_type_names));
    });
    for (const std::string_view limit : {"min", "max"}) {
        read_member(object, limit, [](const Json& json) {
            if (!json.is_null() && std::abs(as_number(json)) > largest_property_number)
                must_be(json, "of at most 14 digits");
        });
    }
    read_member(object, "values", [&](const Json& list) {
        hold_to_count(list, most_enum_values, "values");
        for_each_element(list, [&](const Json& value) { field.values.push_back(read_enum_value(value)); });
    });
    field.default_value = first_default_for(field);
    read_member(object, "default", [&](const Json& json) { field.default_value = read_default(json, field); });
    return field;
}

Kind read_extended_kind(const Json& json) {
    std::vector<std::string_view> keys;
    for (const KindInfo& kind : known_kinds()) {
        if (!can_be_extended(kind)) continue;
        if (kind.key == lower_case(trimmed(as_text(json)))) return kind.blank.kind;
        keys.push_back(kind.key);
    }
    must_be(json, one_of(keys));
}

void read_kind_defaults(const Json& object, Entity& defaults) {
    for_each_member(object, [&](std::string_view key, const Json& json) {
        const Field<Entity>* field = find_field(fields_of(defaults), key);
        if (field && takes_type_default(*field)) {
            read_field(key, json, fields_of(defaults), defaults);
        } else {
            defaults.extras.push_back(extra_of(key, json));
        }
    });
    sort_extras(defaults.extras);
}

EntityType read_entity_type(const Json& object) {
    EntityType type = read_definition(object, entity_type_fields(), {"extends", "defaults", "fields"});
    read_member(object, "extends", [&](const Json& json) { type.defaults.kind = read_extended_kind(json); });
    read_member(object, "defaults", [&](const Json& json) { read_kind_defaults(json, type.defaults); });
    read_member(object, "fields", [&](const Json& list) {
        hold_to_count(list, most_type_fields, "fields");
        for_each_element(list, [&](const Json& field) { type.fields.push_back(read_type_field(field)); });
    });
    return type;
}

std::string write_item(const FieldItem& item) {
    return std::visit(
        Overloaded{[](const std::string& text) { return json_string(text); },
                   [](double number) { return number_text(number); }, [](bool flag) { return json_bool(flag); },
                   [](Vec2 point) { return json_vector(point); }},
        item);
}

/// A list with an element a line, as a member of an object that is itself on a line `depth` lists deep.
std::string nested_block(const std::vector<std::string>& elements, std::size_t depth) {
    const std::string line_start = "\n" + std::string(2 * (depth + 2), ' ');
    std::string text = "[";
    for (const std::string& element : elements) text += (text.size() == 1 ? "" : ",") + line_start + element;
    return text + "\n" + std::string(2 * (depth + 1), ' ') + "]";
}

std::string write_type_field(const TypeField& field) {
    JsonObject object;
    write_fields(object, type_field_fields(), field, TypeField{});
    // A number's and an enum's are written even so, since they would otherwise change with the range or the values.
    const bool is_implied = field.default_value == first_default_for(field) &&
                            (field.is_list || (!field.is_number() && field.type != ValueType::choice));
    if (!is_implied) object.add("default", write_default(field));
    object.add(field.extras);
    std::vector<std::string> values;
    values.reserve(field.values.size());
    for (const EnumValue& value : field.values) values.push_back(write_fields(enum_value_fields(), value));
    if (!values.empty()) object.add("values", nested_block(values, 2));
    return object.line();
}

std::string write_entity_type(const EntityType& type) {
    JsonObject object;
    write_fields(object, entity_type_fields(), type, EntityType{});
    object.add_text("extends", kind_key(type.defaults));

    // The colour has been written beside the icon.
    Entity colorless = type.defaults;
    colorless.color.clear();
    JsonObject defaults;
    write_fields(defaults, fields_of(colorless), colorless, info_of(colorless.kind).blank);
    if (!defaults.add(colorless.extras).empty()) object.add("defaults", defaults.line());

    object.add(type.extras);
    std::vector<std::string> fields;
    fields.reserve(type.fields.size());
    for (const TypeField& field : type.fields) fields.push_back(write_type_field(field));
    if (!fields.empty()) object.add("fields", nested_block(fields, 1));
    return object.line();
}

/// About what each entity of the type holds of it in memory.
std::size_t bytes_of_defaults(const EntityType& type) {
    std::size_t bytes = write_entity_type({.defaults = type.defaults}).size() + type.name.size();
    for (const TypeField& field : type.fields) {
        const auto* text = std::get_if<std::string>(&field.default_value.value);
        bytes += sizeof(Property) + field.name.size() + (text ? text->size() : 0);
    }
    return bytes;
}

}  // namespace

Result<TypeSet> read_types(std::string bytes, const std::string& path, const files::Reader& reader) {
    TypeSet set;
    const auto read_root_member = [&](std::string_view key, const Json& json) {
        if (key == "types") {
            hold_to_count(json, most_types, "types");
            for_each_element(json,
                             [&](const Json& type) { set.types.push_back(SharedType::of(read_entity_type(type))); });
        } else if (!is_header(key)) {
            set.extras.push_back(extra_of(key, json));
        }
    };
    const Result<ReadNotes> read = read_json_bytes(std::move(bytes), path, types_format,
                                                   [&](const Json& root) { for_each_member(root, read_root_member); });
    if (!read) return fail(read.error());
    sort_extras(set.extras);
    if (path.empty()) return set;
    const std::string folder = paths::parent(reader.absolute(path));
    return with_paths(std::move(set), [&](const std::string& file) { return paths::join(folder, file); });
}

std::string write_types(const TypeSet& types, const std::string& path) {
    const std::string folder = paths::parent(files::absolute(path));
    const TypeSet relative =
        path.empty() ? types
                     : with_paths(types, [&](const std::string& file) { return paths::relative(file, folder); });
    std::vector<std::string> lines;
    lines.reserve(relative.types.size());
    for (const SharedType& type : relative.types) lines.push_back(write_entity_type(*type));
    return types_format.header().add(types.extras).add("types", json_block(lines)).file();
}

TypeSet read_named_types(const std::string& path, const std::string& folder, const files::Reader& reader) {
    const std::string file = paths::join(folder, path);
    Result<TypeSet> read =
        reader(file).and_then([&](std::string bytes) { return read_types(std::move(bytes), file, reader); });
    TypeSet types = read ? std::move(*read) : TypeSet{.error = read.error().message};
    types.path = path;
    return types;
}

void reread_types(Settings& settings, const EntityList& entities, const files::Reader& reader) {
    if (!settings.types) return;
    TypeSet types = read_named_types(settings.types->path, settings.folder, reader);
    for (SharedType& type : types.types) {
        const SharedType same = settings.types->with_id(type->id);
        if (same == type) type = same;
    }
    if (types != *settings.types) settings.types = SharedValue<TypeSet>::of(std::move(types));
    hold_types_to_limit(settings, entities);
}

void hold_types_to_limit(Settings& settings, const EntityList& entities) {
    constexpr std::size_t most_bytes = std::size_t{1} << 30U;
    if (!settings.types) return;
    std::map<std::string_view, std::size_t> uses;
    for (const Entity& entity : entities) ++uses[type_name(entity)];
    std::size_t bytes = 0;
    for (const auto& [name, count] : uses) {
        if (const SharedType type = settings.types->named(name)) bytes += count * bytes_of_defaults(*type);
    }
    if (bytes <= most_bytes) return;
    const std::string& path = settings.types->path;
    settings.types = SharedValue<TypeSet>::of(
        {.path = path,
         .error = paths::file_name(path) + ": its defaults, over all the level's entities, pass the limit of 1 GiB."});
}

Level with_types_file(const Level& level, const std::string& path, const files::Reader& reader) {
    Settings settings = level.settings();
    settings.types = path.empty() ? SharedValue<TypeSet>()
                                  : SharedValue<TypeSet>::of(read_named_types(path, settings.folder, reader));
    hold_types_to_limit(settings, level.entities());
    return settled(level, Level::of(std::move(settings), level.entities()));
}

std::string write_default(const TypeField& field) {
    const PropertyValue value = unpacked(field.default_value).value();
    return value.is_list ? json_line(value.items, write_item) : write_item(value.items.front());
}

}  // namespace apsis
