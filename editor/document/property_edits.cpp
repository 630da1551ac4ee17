#include "editor/document/property_edits.h"

#include <algorithm>
#include <cmath>

#include "apsis/color.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace apsis {
namespace {

/// For each PropertySort.
constexpr std::array<Property::Type, 7> stored_types{
    Property::Type::plain, Property::Type::plain, Property::Type::integer, Property::Type::plain,
    Property::Type::color, Property::Type::file,  Property::Type::entity};

std::string value_as_text(const Property& property) {
    return std::visit(
        Overloaded{[](const std::string& text) { return text; }, [](double number) { return number_text(number); },
                   [](bool flag) { return std::string(flag ? "1" : "0"); }},
        property.value);
}

/// Keeps as much of its value as the new sort can hold.
void convert(Property& property, PropertySort sort) {
    constexpr double largest = 1e14;  // Every whole number up to this is exact in any reader of JSON.
    const std::string text = value_as_text(property);
    const double number = std::clamp(parse_number(text).value_or(0), -largest, largest);
    property.type = stored_types[static_cast<std::size_t>(sort)];
    switch (sort) {
        case PropertySort::text: property.value = text; break;
        case PropertySort::number: property.value = number; break;
        case PropertySort::integer: property.value = std::round(number); break;
        case PropertySort::boolean: property.value = number != 0 || text == "true"; break;
        case PropertySort::color: property.value = parse_color(text) ? text : ""; break;
        default: property.value = std::string();
    }
}

void sort_by_name(Properties& properties) {
    std::ranges::sort(properties, {}, &Property::name);
}

}  // namespace

std::optional<PropertySort> sort_of(const Property& property) {
    if (property.type == Property::Type::unknown) return std::nullopt;
    if (property.type != Property::Type::plain)
        return static_cast<PropertySort>(std::ranges::find(stored_types, property.type) - stored_types.begin());
    return std::array{PropertySort::text, PropertySort::number, PropertySort::boolean}[property.value.index()];
}

void set_property_sort(Properties& properties, const std::string& name, PropertySort sort) {
    Property* property = find_property(properties, name);
    if (!property) property = &properties.emplace_back(Property{name});
    if (sort_of(*property) != sort) convert(*property, sort);
    sort_by_name(properties);
}

bool rename_property(Properties& properties, const std::string& name, const std::string& new_name) {
    if (new_name.empty() || find_property(properties, new_name)) return false;
    if (Property* property = find_property(properties, name)) property->name = new_name;
    sort_by_name(properties);
    return true;
}

Property* find_property(Properties& properties, const std::string& name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

}  // namespace apsis
