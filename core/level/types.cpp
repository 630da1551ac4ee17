#include "core/level/types.h"

#include <cmath>

#include "core/level/kind_table.h"

namespace apsis {
namespace {

bool is_stored_as_text(ValueType type) {
    return std::holds_alternative<std::string>(blank_item(type));
}

/// `from` is the type that the item has been stored as.
bool item_fits(const FieldItem& item, ValueType from, ValueType to) {
    if (from == to) return true;
    if (item.index() != blank_item(to).index()) return false;
    if (to == ValueType::integer) {
        const double number = std::get<double>(item);
        return number == std::floor(number) && std::abs(number) <= largest_property_number;
    }
    if (!is_stored_as_text(to) || std::get<std::string>(item).empty()) return true;
    if (to == ValueType::color) return parse_color(std::get<std::string>(item)).has_value();
    // Text may have been meant as a file or an id, but neither of those was meant as the other.
    return from == ValueType::text || to == ValueType::text;
}

}  // namespace

SharedType TypeSet::with_id(std::string_view id) const {
    for (const SharedType& type : types) {
        if (type->id == id) return type;
    }
    return {};
}

SharedType TypeSet::named(std::string_view name) const {
    if (name.empty()) return {};
    for (const SharedType& type : types) {
        if (type->name == name) return type;
    }
    for (const SharedType& type : types) {
        if (std::ranges::count(type->formerly, name) > 0) return type;
    }
    return {};
}

std::vector<std::string_view> names_in(const TypeSet& types) {
    std::vector<std::string_view> names;
    names.reserve(types.types.size());
    for (const SharedType& type : types.types) names.emplace_back(type->name);
    return names;
}

char16_t icon_code_of(const EntityType& type) {
    const auto found = std::ranges::find(type_icons(), type.icon, &TypeIcon::name);
    return found == type_icons().end() ? info_of(type.defaults.kind).icon : found->code;
}

bool can_be_extended(const KindInfo& kind) {
    return kind.has_place && !kinds_of<Spawn, Ground, Tiles, Instance, UnknownKind>.contains(kind.blank);
}

bool takes_type_default(const FieldInfo& field) {
    constexpr std::array<std::string_view, 6> personal_keys{"name",        "position", "angle",
                                                            "keeps_angle", "group",    "type"};
    const bool is_of_level = field.meaning == Meaning::entity || field.meaning == Meaning::layer;
    return !is_of_level && std::ranges::find(personal_keys, field.key) == personal_keys.end();
}

double nearest_allowed(const TypeField& field, double number) {
    Range range = field.range();
    if (field.type == ValueType::integer) {
        range = {std::ceil(range.min), std::floor(range.max)};
        number = std::round(number);
    }
    // A faulty range may be the wrong way round. Adding zero turns -0 into 0.
    return std::max(range.min, std::min(number, range.max)) + 0.0;
}

FieldItem first_item_for(const TypeField& field) {
    if (field.type == ValueType::choice && !field.values.empty()) return field.values.front().name;
    return field.is_number() ? nearest_allowed(field, 0) : blank_item(field.type);
}

Property first_default_for(const TypeField& field) {
    return packed(
        "", {stored_as(field.type), field.is_list, field.is_list ? FieldItems{} : FieldItems{first_item_for(field)}});
}

std::optional<PropertyValue> fitted_to(const TypeField& field, PropertyValue value) {
    const ValueType wanted = stored_as(field.type);
    if (!field.is_list && value.items.size() != 1) return std::nullopt;
    for (const FieldItem& item : value.items) {
        if (!item_fits(item, value.type, wanted)) return std::nullopt;
    }
    return PropertyValue{wanted, field.is_list, std::move(value.items)};
}

std::optional<PropertyValue> value_in_field(const TypeField& field, const Property& property) {
    std::optional<PropertyValue> value = unpacked(property);
    const bool is_as_wanted = value && value->type == stored_as(field.type) && value->is_list == field.is_list;
    return is_as_wanted ? value : std::nullopt;
}

}  // namespace apsis
