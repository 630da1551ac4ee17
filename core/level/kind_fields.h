#pragma once

#include "core/level/field.h"
#include "core/level/kind_table.h"

/// What the table of kinds says of one entity: its fields, and how it is named and listed.
namespace apsis {

inline Fields<Entity> fields_of(const Entity& entity) {
    return info_of(entity.kind).fields;
}

/// Whether one of its fields would do anything, as it and its level are now.
bool field_matters(const Entity& entity, const FieldInfo& field, const Settings& settings);

/// The ids in one of its fields, whose meaning is `entity`.
Names ids_in(const Entity& entity, const Field<Entity>& field);

/// The number of points in whichever of its fields holds most.
std::size_t most_points_in_a_field(const Entity& entity);

/// The `kind` that a file gives.
std::string_view kind_key(const Entity& entity);

/// What a designer calls this sort of thing: the name of its type, or "Planet" for a solid well.
std::string_view kind_label(const Entity& entity);
/// The icon that goes with that label.
char16_t kind_icon(const Entity& entity);

/// Its name, or else what it is.
std::string display_name(const Entity& entity);

}  // namespace apsis
