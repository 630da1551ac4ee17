#include "core/format/field_json.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/tile_runs.h"
#include "core/level/tuning.h"

namespace apsis {
namespace {

/// A double holds every whole number of up to 15 digits.
constexpr double integer_property_limit = 1e15;

void hold_to_point_limit(const Json& json, std::size_t count) {
    if (count > limits::points_in_shape) {
        throw BadValue(json, fmt::format("has {} points, past the limit of 100,000 a shape.", count));
    }
}

Points read_points(const Json& json) {
    hold_to_point_limit(json, as_array(json).size());
    Points points;
    points.reserve(json.size());
    for (const Json& point : as_array(json)) points.push_back(as_point(point));
    return points;
}

PointLists read_point_lists(const Json& json) {
    PointLists lists;
    std::size_t count = 0;
    for (const Json& list : as_array(json)) {
        if (!as_array(list).empty() && !list.front().is_array()) must_be(list, "a list of points");
        lists.push_back(read_points(list));
        count += lists.back().size();
    }
    hold_to_point_limit(json, count);
    return lists;
}

Rect read_rect(const Json& json) {
    if (as_array(json).size() != 4) must_be(json, "four numbers, as [x, y, width, height]");
    return {{as_number(json[0]), as_number(json[1])}, {as_number(json[2]), as_number(json[3])}};
}

std::optional<Value> read_choice(const FieldInfo& field, const Json& json) {
    const auto found = std::find(field.choices.begin(), field.choices.end(), lower_case(trimmed(as_text(json))));
    if (found == field.choices.end()) return std::nullopt;
    return Choice{static_cast<int>(found - field.choices.begin())};
}

TileMap read_tile_map(const Json& json) {
    if (!json.is_object()) must_be(json, "an object, in { }");
    for (const auto& [key, member] : json.get_ref<const Json::object_t&>()) {
        if (key != "faces" && key != "cells")
            throw BadValue(member, R"(it holds only "faces" and "cells", not )" + in_quotes(key) + ".");
    }
    std::vector<TileFace> faces;
    if (const Json* list = find_member(json, "faces")) {
        if (element_count(*list) > limits::faces_in_layer)
            throw BadValue(*list, "more faces than the limit of 16,384 a layer.");
        for_each_element(*list, [&](const Json& face) { faces.push_back(read_fields(face, face_fields())); });
    }
    std::vector<PlacedTile> tiles;
    if (const Json* runs = find_member(json, "cells")) tiles = read_tile_runs(*runs, faces.size());
    return {std::move(faces), std::move(tiles)};
}

std::string write_tile_map(const TileMap& map) {
    const auto write_face = [](const TileFace& face) { return write_fields(face_fields(), face); };
    return JsonObject().add("faces", json_line(map.faces(), write_face)).add("cells", write_tile_runs(map)).line();
}

/// That of a property which is an object. It is known only if the object is a known `type`, a `value`, and no more.
Property::Type type_of_property(const Json& object) {
    const Json* type = find_member(object, "type");
    const bool is_pair = type && type->is_string() && find_member(object, "value") && object.size() == 2;
    if (!is_pair) return Property::Type::unknown;
    const auto& names = Property::type_names;
    // The first type, plain, is never named.
    const auto named = std::find(names.begin() + 1, names.end(), as_text(*type));
    return named == names.end() ? Property::Type::unknown : static_cast<Property::Type>(named - names.begin());
}

double read_integer_property(const Json& json) {
    const double number = as_number(json);
    if (number != std::floor(number)) must_be(json, "a whole number");
    if (std::abs(number) >= integer_property_limit) must_be(json, "of at most 15 digits");
    return number;
}

Property read_property(std::string_view key, const Json& json) {
    using Type = Property::Type;
    std::string name(key);
    if (json.is_boolean()) return {std::move(name), Type::plain, as_bool(json)};
    if (json.is_string()) return {std::move(name), Type::plain, as_text(json)};
    if (const std::optional<double> number = numeric_value(json)) return {std::move(name), Type::plain, *number};
    if (!json.is_object()) must_be(json, R"(text, a number, true, false, or {"type": ..., "value": ...})");

    const Type type = type_of_property(json);
    if (type == Type::unknown) return {std::move(name), type, json_text(json)};
    const Json& value = required_member(json, "value");
    if (type == Type::integer) return {std::move(name), type, read_integer_property(value)};
    if (type == Type::file) return {std::move(name), type, paths::with_forward_slashes(as_text(value))};
    return {std::move(name), type, as_text(value)};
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

/// Nothing for an object that is empty.
SharedValue<Grants> read_grants(const Json& object) {
    Grants grants;
    grants.keys = read_tuning(object, grants.values, [](std::string_view) { return false; });
    return grants.keys.empty() ? SharedValue<Grants>() : SharedValue<Grants>::of(std::move(grants));
}

std::string write_grants(const SharedValue<Grants>& grants) {
    JsonObject object;
    if (grants) add_tuning(object, grants->values, {.overridden = grants->keys});
    return object.line();
}

}  // namespace

std::optional<Value> read_value(const FieldInfo& field, const Json& json) {
    if (json.is_null() && !field.absent.empty()) return Value{};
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
        case FieldType::names: return as_names(json);
        case FieldType::tile_map: return read_tile_map(json);
        case FieldType::grants: return read_grants(json);
        case FieldType::keys: break;
    }
    CurveKeys keys;
    for_each_element(json, [&](const Json& key) { keys.push_back(read_fields(key, key_fields())); });
    return keys;
}

std::optional<Value> parse_value(const FieldInfo& field, std::string_view json) {
    std::optional<Value> value;
    const Result<> read = read_json_text(json, [&](const Json& parsed) { value = read_value(field, parsed); });
    return read ? value : std::nullopt;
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
            [](const SharedValue<Grants>& grants) { return write_grants(grants); },
            [](const CurveKeys& keys) {
                return json_line(keys, [](const CurveKey& key) { return write_fields(key_fields(), key); });
            },
        },
        value);
}

void sort_extras(Extras& extras) {
    std::ranges::sort(extras, {}, &Extra::key);
}

Properties read_properties(const Json& json) {
    Properties properties;
    properties.reserve(json.size());
    for_each_member(
        json, [&](std::string_view name, const Json& value) { properties.push_back(read_property(name, value)); });
    // A file that Apsis wrote has them in order, and sorting would still move each.
    if (!std::ranges::is_sorted(properties, {}, &Property::name)) std::ranges::sort(properties, {}, &Property::name);
    return properties;
}

std::string write_properties(const Properties& properties) {
    JsonObject object;
    for (const Property& property : properties) object.add(property.name, write_property(property));
    return object.line();
}

Names read_tuning(const Json& object, Player& player, bool (*is_no_field)(std::string_view key)) {
    Names given;
    player.extras.clear();
    player.jump.extras.clear();
    const auto read_jump_field = [&](std::string_view key, const Json& json) {
        given.push_back(std::string(jump_prefix).append(key));
        read_field(key, json, jump_fields(), player.jump);
    };
    for_each_member(object, [&](std::string_view key, const Json& json) {
        if (key == "jump") {
            for_each_member(json, read_jump_field);
        } else if (!is_no_field(key)) {
            given.emplace_back(key);
            read_field(key, json, player_fields(), player);
        }
    });
    sort_extras(player.extras);
    sort_extras(player.jump.extras);
    std::ranges::sort(given);
    return given;
}

JsonObject& add_tuning(JsonObject& object, const Player& player, const PlayerBase& base) {
    const auto overridden = [&](std::string_view key) { return std::ranges::binary_search(base.overridden, key); };
    write_fields(object, player_fields(), player, base.tuning, overridden);
    JsonObject jump;
    write_fields(jump, jump_fields(), player.jump, base.tuning.jump,
                 [&](std::string_view key) { return overridden(std::string(jump_prefix).append(key)); });
    jump.add(player.jump.extras);
    if (!jump.empty()) object.add("jump", jump.line());
    return object.add(player.extras);
}

}  // namespace apsis
