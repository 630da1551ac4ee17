#include "core/format/field_json.h"

#include <fmt/core.h>

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/tile_json.h"

namespace apsis {
namespace {

void hold_to_point_limit(const Json& json, std::size_t count) {
    if (count > limits::points_in_shape) {
        throw BadValue(json, fmt::format("has {} points, past the limit of 100,000 a shape.", count));
    }
}

Points read_points(const Json& json) {
    hold_to_point_limit(json, as_array(json).size());
    Points points;
    points.reserve(json.items.size());
    for (const Json& point : json.items) points.push_back(as_point(point));
    return points;
}

PointLists read_point_lists(const Json& json) {
    PointLists lists;
    std::size_t count = 0;
    for (const Json& list : as_array(json)) {
        if (!as_array(list).empty() && list.items.front().type != Json::Type::array) must_be(list, "a list of points");
        count += lists.emplace_back(read_points(list)).size();
    }
    hold_to_point_limit(json, count);
    return lists;
}

Rect read_rect(const Json& json) {
    if (as_array(json).size() != 4) must_be(json, "four numbers, as [x, y, width, height]");
    const auto part = [&](std::size_t at) { return as_number(json.items[at]); };
    return {{part(0), part(1)}, {part(2), part(3)}};
}

std::optional<Value> read_choice(const FieldInfo& field, const Json& json) {
    const auto found = std::find(field.choices.begin(), field.choices.end(), lower_case(trimmed(as_text(json))));
    if (found == field.choices.end()) return std::nullopt;
    return Choice{static_cast<int>(found - field.choices.begin())};
}

Property read_property(const Json& json) {
    Property property{json.key};
    switch (json.type) {
        case Json::Type::boolean: property.value = json.flag; return property;
        case Json::Type::number: property.value = json.number; return property;
        case Json::Type::string: property.value = json.text; return property;
        case Json::Type::object: break;
        default: must_be(json, R"(text, a number, true, false, or {"type": ..., "value": ...})");
    }
    const Json* type = json.find("type");
    const Json* value = json.find("value");
    const auto& names = Property::type_names;
    const auto* named =
        type && value && json.items.size() == 2 ? std::find(names.begin() + 1, names.end(), type->text) : names.end();
    property.type = static_cast<Property::Type>(named - names.begin());
    switch (property.type) {
        case Property::Type::unknown: property.value = json_text(json); break;
        case Property::Type::file: property.value = paths::with_forward_slashes(as_text(*value)); break;
        case Property::Type::integer:
            if (as_number(*value) != std::floor(value->number)) must_be(*value, "a whole number");
            if (std::abs(value->number) >= 1e15) must_be(*value, "of at most 15 digits");
            property.value = value->number;
            break;
        default: property.value = as_text(*value);
    }
    return property;
}

std::string write_property(const Property& property) {
    if (property.type == Property::Type::unknown) return std::get<std::string>(property.value);
    std::string value = std::visit(
        Overloaded{[](const std::string& text) { return json_string(text); },
                   [](double number) { return number_text(number); }, [](bool flag) { return json_bool(flag); }},
        property.value);
    if (property.type == Property::Type::plain) return value;
    const std::string_view type = Property::type_names[static_cast<std::size_t>(property.type)];
    return JsonObject().add_text("type", type).add("value", value).line();
}

std::string write_points(const Points& points) {
    return json_line(points, json_vector);
}

}  // namespace

std::optional<Value> read_value(const FieldInfo& field, const Json& json) {
    if (json.type == Json::Type::null && !field.absent.empty()) return Value{};
    switch (field.type) {
        case FieldType::boolean: return as_bool(json);
        case FieldType::number: return as_number(json);
        case FieldType::integer: return static_cast<double>(as_integer(json));
        case FieldType::text:
            return field.meaning == Meaning::path ? paths::with_forward_slashes(as_text(json)) : as_text(json);
        case FieldType::choice: return read_choice(field, json);
        case FieldType::vector: return field.meaning == Meaning::point ? as_point(json) : as_vector(json);
        case FieldType::rect: return read_rect(json);
        case FieldType::points: return read_points(json);
        case FieldType::point_lists: return read_point_lists(json);
        case FieldType::wave: return read_fields(json, wave_fields());
        case FieldType::names: {
            Names names;
            for (const Json& name : as_array(json)) names.push_back(as_text(name));
            return names;
        }
        case FieldType::tile_map: return read_tile_map(json);
        case FieldType::keys: break;
    }
    CurveKeys keys;
    for_each_element(json, [&](const Json& key) { keys.push_back(read_fields(key, key_fields())); });
    return keys;
}

std::string write_value(const FieldInfo& field, const Value& value) {
    return std::visit(
        Overloaded{
            [](std::monostate) { return std::string("null"); },
            [](bool flag) { return json_bool(flag); },
            [](double number) { return number_text(number); },
            [](const std::string& text) { return json_string(text); },
            [&](Choice choice) { return json_string(field.choices[static_cast<std::size_t>(choice.index)]); },
            [](Vec2 v) { return json_vector(v); },
            [](const Rect& r) {
                return json_line(std::array{r.corner.x, r.corner.y, r.size.x, r.size.y},
                                 [](double n) { return number_text(n); });
            },
            [](const Points& points) { return write_points(points); },
            [](const PointLists& lists) { return json_line(lists, write_points); },
            [](const Names& names) { return json_line(names, json_string); },
            [](const Wave& wave) { return write_fields(wave_fields(), wave); },
            [](const TileMap& map) { return write_tile_map(map); },
            [](const CurveKeys& keys) {
                return json_line(keys, [](const CurveKey& key) { return write_fields(key_fields(), key); });
            },
        },
        value);
}

void sort_extras(Extras& extras) {
    std::sort(extras.begin(), extras.end(), [](const Extra& a, const Extra& b) { return a.key < b.key; });
}

Properties read_properties(const Json& json) {
    Properties properties;
    properties.reserve(json.items.size());
    for_each_member(json, [&](const Json& member) { properties.push_back(read_property(member)); });
    std::sort(properties.begin(), properties.end(),
              [](const Property& a, const Property& b) { return a.name < b.name; });
    return properties;
}

std::string write_properties(const Properties& properties) {
    JsonObject object;
    for (const Property& property : properties) object.add(property.name, write_property(property));
    return object.line();
}

}  // namespace apsis
