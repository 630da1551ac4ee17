#include "core/level/kind_fields.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

/// Null if it goes by its kind's own name.
const KindAlias* alias_of(const Entity& entity) {
    for (const KindAlias& alias : info_of(entity.kind).aliases) {
        if (alias.applies(entity)) return &alias;
    }
    return nullptr;
}

}  // namespace

Names ids_in(const Entity& entity, const Field<Entity>& field) {
    Value value = field.get(entity);
    if (auto* ids = std::get_if<Names>(&value)) return std::move(*ids);
    const std::string& id = std::get<std::string>(value);
    return id.empty() ? Names{} : Names{id};
}

std::size_t most_points_in_a_field(const Entity& entity) {
    std::size_t most = 0;
    for (const Field<Entity>& field : fields_of(entity)) {
        if (field.count_points) most = std::max(most, field.count_points(entity));
    }
    return most;
}

std::string_view kind_key(const Entity& entity) {
    const auto* unknown = entity.as<UnknownKind>();
    return unknown ? unknown->name : info_of(entity.kind).key;
}

std::string_view kind_label(const Entity& entity) {
    if (const EntityType* type = type_of(entity)) return type->name;
    const KindAlias* alias = alias_of(entity);
    return alias ? alias->label : info_of(entity.kind).label;
}

char16_t kind_icon(const Entity& entity) {
    if (const EntityType* type = type_of(entity)) return icon_code_of(*type);
    const KindAlias* alias = alias_of(entity);
    return alias ? alias->icon : info_of(entity.kind).icon;
}

std::string display_name(const Entity& entity) {
    if (!entity.name.empty()) return entity.name;
    const auto* instance = entity.as<Instance>();
    if (instance && !instance->prefab.empty()) return paths::stem(instance->prefab);
    return std::string(entity.is<UnknownKind>() ? kind_key(entity) : kind_label(entity));
}

}  // namespace apsis
