#pragma once

#include <algorithm>

#include "core/base/shared_value.h"
#include "core/level/kind_info.h"
#include "core/level/property_values.h"

/// The game's own types, as a shared types file defines them. For the entities that have them, see typing.h.
///
/// Levels know a type, a field and an enum's value by its name. Each also has an id, which stays when it is renamed,
/// and the names that it `formerly` had, for levels that were not there to be changed.
namespace apsis {

struct EnumValue {
    std::string id;
    std::string name;
    Names formerly;
    Extras extras;
    bool operator==(const EnumValue&) const = default;
};

/// One of the values that a type adds to its kind's. An entity holds it as a property.
struct TypeField {
    std::string id;
    std::string name;
    ValueType type = ValueType::number;
    bool is_list = false;
    Property default_value{"", Property::Type::plain, 0.0};  ///< Its name is empty, and its paths are absolute.
    std::optional<double> min;
    std::optional<double> max;
    bool is_radius = false;
    bool is_required = false;
    std::string refers_to;  ///< The name of a type or the key of a kind; empty for any entity.
    std::string help;
    std::vector<EnumValue> values;
    Names formerly;
    Extras extras;

    bool operator==(const TypeField&) const = default;

    bool is_number() const { return type == ValueType::number || type == ValueType::integer; }
    bool has_radius_handle() const { return is_radius && is_number() && !is_list; }
    Range range() const { return {min.value_or(-largest_property_number), max.value_or(largest_property_number)}; }
    /// Its default, under its name.
    Property default_property() const { return {name, default_value.type, default_value.value}; }
};

/// How a marker of the type is drawn, if the type has no picture.
enum class TypeShape { diamond, box, ellipse };

struct EntityType {
    std::string id;
    std::string name;
    std::string help;
    std::string icon;   ///< One of `type_icons`; empty for the kind's.
    std::string image;  ///< Absolute.
    TypeShape shape = TypeShape::diamond;
    Entity defaults{.kind = Marker{}};  ///< The kind that it extends, and the values that it gives that kind's fields.
    std::vector<TypeField> fields;
    Names formerly;
    Extras extras;

    bool operator==(const EntityType&) const = default;
};

using SharedType = SharedValue<EntityType>;

/// A shared types file.
struct TypeSet {
    std::string path;  ///< As the level names it.
    std::vector<SharedType> types;
    std::string error;  ///< Why it could not be read.
    Extras extras;

    bool operator==(const TypeSet&) const = default;

    /// Each is empty if there is none. A name that a type has now comes before one that another had formerly.
    SharedType with_id(std::string_view id) const;
    SharedType named(std::string_view name) const;
};

/// The field or the enum's value with that id, or null.
template <class List>
auto* find_by_id(List& list, std::string_view id) {
    const auto found = std::ranges::find_if(list, [&](const auto& entry) { return entry.id == id; });
    return found == list.end() ? nullptr : &*found;
}

/// The one that has that name now, or null.
template <class T>
const T* find_by_name(const std::vector<T>& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &T::name);
    return found == list.end() ? nullptr : &*found;
}

/// The same, or else the one that had it formerly.
template <class T>
const T* find_by_any_name(const std::vector<T>& list, std::string_view name) {
    if (const T* present = find_by_name(list, name)) return present;
    const auto found =
        std::ranges::find_if(list, [&](const T& entry) { return std::ranges::count(entry.formerly, name) > 0; });
    return found == list.end() ? nullptr : &*found;
}

/// The names of some fields, values or icons.
template <class List>
std::vector<std::string_view> names_in(const List& list) {
    std::vector<std::string_view> names;
    names.reserve(list.size());
    for (const auto& entry : list) names.emplace_back(entry.name);
    return names;
}
std::vector<std::string_view> names_in(const TypeSet& types);

// The field tables. They leave out what is not a plain value: a type's kind, defaults and fields, and a field's default
// and values.
Fields<EntityType> entity_type_fields();
Fields<TypeField> type_field_fields();
Fields<EnumValue> enum_value_fields();

struct TypeIcon {
    std::string_view name;
    char16_t code;  ///< In the Material Icons font.
};

std::span<const TypeIcon> type_icons();
char16_t icon_code_of(const EntityType& type);

/// Whether a type may extend the kind. It may not if a level has only one of it, or if what it is made of lies
/// elsewhere in the level.
bool can_be_extended(const KindInfo& kind);

/// Whether a type gives a default to this field of its kind. It gives none to what tells one entity from another, nor
/// to what only one level has.
bool takes_type_default(const FieldInfo& field);

/// The nearest number that a field of numbers allows.
double nearest_allowed(const TypeField& field, double number);

/// What the field holds when nothing has been said: its range's nearest to zero, its first value, or a blank.
FieldItem first_item_for(const TypeField& field);
/// The same as a default, which for a list is empty.
Property first_default_for(const TypeField& field);

/// The value as the field stores it. Nothing if that would lose any of it, as a fraction would in a whole number.
std::optional<PropertyValue> fitted_to(const TypeField& field, PropertyValue value);

/// What the property holds, if it is stored as the field wants.
std::optional<PropertyValue> value_in_field(const TypeField& field, const Property& property);

}  // namespace apsis
