#pragma once

#include "core/level/field.h"

namespace apsis {

struct KindInfo {
    std::string_view key;
    std::string_view label;
    std::vector<Field<Entity>> fields;  ///< Those that all entities have too, in the order of a file.
    Entity blank;                       ///< With every default.
};

/// The kinds that this version knows.
std::span<const KindInfo> known_kinds();

/// For an unknown kind, it has only the fields that all entities have.
const KindInfo& info_of(const Kind& kind);

/// The `kind` that a file gives.
std::string_view kind_key(const Entity& entity);

/// What a designer calls this sort of thing: a solid well is a "Planet".
std::string_view kind_label(const Entity& entity);

/// Its name, or else what it is.
std::string display_name(const Entity& entity);

inline Fields<Entity> fields_of(const Entity& entity) {
    return info_of(entity.kind).fields;
}

}  // namespace apsis
