#include "editor/document/property_edits.h"
#include <algorithm>
#include <cmath>
#include "apsis/color.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace apsis {
namespace {

constexpr std::array<Property::Type, 7> stored_types{
    Property::Type::plain, Property::Type::plain, Property::Type::integer, Property::Type::plain,
    Property::Type::color, Property::Type::file,  Property::Type::entity};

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
    if (sort_of(*property) != sort) {
        const std::string text = std::visit(
            Overloaded{[](const std::string& held) { return held; }, [](double number) { return number_text(number); },
                       [](bool flag) { return std::string(flag ? "1" : "0"); }},
            property->value);
        const double number = std::clamp(parse_number(text).value_or(0), -1e14, 1e14);
        property->type = stored_types[static_cast<std::size_t>(sort)];
        property->value = sort == PropertySort::text || (sort == PropertySort::color && parse_color(text)) ? text : "";
        if (sort == PropertySort::number) property->value = number;
        if (sort == PropertySort::integer) property->value = std::round(number);
        if (sort == PropertySort::boolean) property->value = number != 0 || text == "true";
    }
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
