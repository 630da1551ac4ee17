#pragma once

#include <optional>
#include "apsis/property.h"

namespace apsis {

/// A custom property's type, as its author chooses it.
enum class PropertySort { text, number, integer, boolean, color, file, entity };

/// Nothing for a type that this version does not know.
std::optional<PropertySort> sort_of(const Property& property);

/// Makes the property that sort, with as much of its value as fits. It is added if there is none of that name.
void set_property_sort(Properties& properties, const std::string& name, PropertySort sort);

/// Returns false if the new name is empty or in use.
bool rename_property(Properties& properties, const std::string& name, const std::string& new_name);

/// Null if there is none.
Property* find_property(Properties& properties, const std::string& name);

}  // namespace apsis
