#pragma once

#include <array>
#include <functional>
#include <optional>

#include "apsis/property.h"
#include "apsis/types.h"

/// What a property holds, taken apart. `Property` is a released struct with no room for a point or a list, so it holds
/// those as it does a type that it does not know: as JSON, such as `{"type": "point_list", "value": [[0, 8]]}`.
namespace apsis {

enum class ValueType { number, integer, text, boolean, color, file, point, entity, choice };
/// What a file calls each.
constexpr std::array<std::string_view, 9> value_type_names{"number", "int",   "text",   "bool", "color",
                                                           "file",   "point", "entity", "enum"};

/// A double holds every whole number up to this exactly, and so does any reader of JSON.
constexpr double largest_property_number = 1e14;

/// An enum's value is stored as text, and every other as itself.
constexpr ValueType stored_as(ValueType type) {
    return type == ValueType::choice ? ValueType::text : type;
}

struct PropertyValue {
    ValueType type = ValueType::text;  ///< As it is stored, and so never `choice`.
    bool is_list = false;
    FieldItems items;  ///< Exactly one, unless it is a list.

    bool operator==(const PropertyValue&) const = default;
};

/// Nothing if its type is one that this version does not know, or its value is not of its type.
std::optional<PropertyValue> unpacked(const Property& property);
Property packed(std::string name, const PropertyValue& value);

/// Zero, false, empty text or the origin.
FieldItem blank_item(ValueType type);

/// Whether it holds a colour, a file, a point or an entity, or a list of them, as asked. It parses nothing.
bool holds(const Property& property, ValueType type);

/// Changes each property that `holds` that type.
void change_values(Properties& properties, ValueType type, const std::function<void(PropertyValue&)>& change);

/// Null if there is none.
const Property* property_named(const Properties& properties, std::string_view name);
/// Adds it in its place by name, or replaces the one with its name.
void set_property(Properties& properties, Property property);

}  // namespace apsis
