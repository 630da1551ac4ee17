#include "core/level/property_values.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace apsis {
namespace {

constexpr std::string_view list_suffix = "_list";

/// The types that a Property has a name of its own for.
constexpr std::array<std::pair<ValueType, Property::Type>, 4> named_property_types{{
    {ValueType::integer, Property::Type::integer},
    {ValueType::color, Property::Type::color},
    {ValueType::file, Property::Type::file},
    {ValueType::entity, Property::Type::entity},
}};

Property::Type property_type_for(ValueType type) {
    for (const auto& [value_type, property_type] : named_property_types) {
        if (value_type == type) return property_type;
    }
    return Property::Type::plain;
}

ValueType value_type_of_single(const Property& property) {
    for (const auto& [value_type, property_type] : named_property_types) {
        if (property_type == property.type) return value_type;
    }
    return std::array{ValueType::text, ValueType::number, ValueType::boolean}[property.value.index()];
}

/// The type that a property's JSON names, with no items. That JSON is canonical, so it starts with its `type`.
std::optional<PropertyValue> declared_in(std::string_view json) {
    constexpr std::string_view opening = R"({"type": ")";
    if (!json.starts_with(opening)) return std::nullopt;
    json.remove_prefix(opening.size());
    std::string_view name = json.substr(0, json.find('"'));
    const bool is_list = name.ends_with(list_suffix);
    if (is_list) name.remove_suffix(list_suffix.size());
    const std::ptrdiff_t index = std::ranges::find(value_type_names, name) - value_type_names.begin();
    if (index == std::ssize(value_type_names)) return std::nullopt;
    const auto type = static_cast<ValueType>(index);
    if (type == ValueType::choice || (!is_list && type != ValueType::point)) return std::nullopt;
    return PropertyValue{type, is_list};
}

bool is_coordinate(const nlohmann::json& json) {
    return json.is_number() && std::abs(json.get<double>()) <= limits::coordinate;
}

std::optional<FieldItem> item_from(const nlohmann::json& json, ValueType type) {
    if (type == ValueType::point) {
        const bool is_point = json.is_array() && json.size() == 2 && is_coordinate(json[0]) && is_coordinate(json[1]);
        if (!is_point) return std::nullopt;
        return Vec2{json[0].get<double>(), json[1].get<double>()};
    }
    if (type == ValueType::boolean)
        return json.is_boolean() ? std::optional<FieldItem>(json.get<bool>()) : std::nullopt;
    if (type != ValueType::number && type != ValueType::integer)
        return json.is_string() ? std::optional<FieldItem>(json.get<std::string>()) : std::nullopt;
    if (!json.is_number()) return std::nullopt;
    const double number = json.get<double>();
    if (type == ValueType::integer && number != std::floor(number)) return std::nullopt;
    return number;
}

std::optional<PropertyValue> parse_packed(const std::string& text) {
    std::optional<PropertyValue> value = declared_in(text);
    if (!value) return std::nullopt;
    const nlohmann::json object = nlohmann::json::parse(text, nullptr, false);
    if (!object.is_object() || object.size() != 2 || !object.contains("value")) return std::nullopt;
    const nlohmann::json list = value->is_list ? object["value"] : nlohmann::json::array({object["value"]});
    if (!list.is_array()) return std::nullopt;
    for (const nlohmann::json& element : list) {
        std::optional<FieldItem> item = item_from(element, value->type);
        if (!item) return std::nullopt;
        value->items.push_back(std::move(*item));
    }
    return value;
}

std::string item_json(const FieldItem& item) {
    return std::visit(
        Overloaded{[](const std::string& text) { return '"' + escaped_for_json(text) + '"'; },
                   [](double number) { return number_text(number); },
                   [](bool flag) { return std::string(flag ? "true" : "false"); },
                   [](Vec2 point) { return fmt::format("[{}, {}]", number_text(point.x), number_text(point.y)); }},
        item);
}

std::string packed_json(const PropertyValue& value) {
    std::string items;
    for (const FieldItem& item : value.items) items += (items.empty() ? "" : ", ") + item_json(item);
    const std::string_view type = value_type_names[static_cast<std::size_t>(value.type)];
    if (!value.is_list) return fmt::format(R"({{"type": "{}", "value": {}}})", type, items);
    return fmt::format(R"({{"type": "{}{}", "value": [{}]}})", type, list_suffix, items);
}

}  // namespace

std::optional<PropertyValue> unpacked(const Property& property) {
    if (property.type == Property::Type::unknown) return parse_packed(std::get<std::string>(property.value));
    FieldItem item = std::visit([](const auto& held) { return FieldItem(held); }, property.value);
    return PropertyValue{value_type_of_single(property), false, {std::move(item)}};
}

Property packed(std::string name, const PropertyValue& value) {
    if (value.is_list || value.type == ValueType::point)
        return {std::move(name), Property::Type::unknown, packed_json(value)};
    Property property{std::move(name), property_type_for(value.type)};
    std::visit(Overloaded{[](Vec2) {}, [&](const auto& held) { property.value = held; }}, value.items.front());
    return property;
}

FieldItem blank_item(ValueType type) {
    switch (type) {
        case ValueType::number:
        case ValueType::integer: return 0.0;
        case ValueType::boolean: return false;
        case ValueType::point: return Vec2{};
        default: return std::string();
    }
}

bool holds(const Property& property, ValueType type) {
    if (property.type != Property::Type::unknown) return value_type_of_single(property) == type;
    const std::optional<PropertyValue> declared = declared_in(std::get<std::string>(property.value));
    return declared && declared->type == type;
}

void change_values(Properties& properties, ValueType type, const std::function<void(PropertyValue&)>& change) {
    for (Property& property : properties) {
        const std::optional<PropertyValue> before = holds(property, type) ? unpacked(property) : std::nullopt;
        if (!before) continue;
        PropertyValue after = *before;
        change(after);
        // One that is unchanged keeps the spelling of its numbers.
        if (after != *before) property = packed(property.name, after);
    }
}

const Property* property_named(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

void set_property(Properties& properties, Property property) {
    const auto place = std::ranges::lower_bound(properties, property.name, {}, &Property::name);
    if (place != properties.end() && place->name == property.name) {
        *place = std::move(property);
    } else {
        properties.insert(place, std::move(property));
    }
}

}  // namespace apsis
