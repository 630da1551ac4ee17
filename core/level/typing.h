#pragma once

#include "core/level/level.h"
#include "core/level/types.h"

/// How an entity follows its type. It holds every value resolved, so that nothing else need know of types. A value is
/// its own if it has been marked so, or differs from the type's default. Only its own are saved, and the rest follow
/// the type.
namespace apsis {

struct Typing {
    std::string name;  ///< Of the type.
    SharedType type;   ///< Empty while no type has that name.
    Names own_fields;  ///< The keys of those of its kind's fields that are marked as its own.
    Names own_properties;

    bool operator==(const Typing&) const = default;
};

/// A marker's `type`, or the type that an entity of another kind names. Empty for none.
std::string_view type_name(const Entity& entity);
/// Only `apply_type` then looks the name up.
void set_type_name(Entity& entity, const std::string& name);

/// Null if it names none, or one that is not defined.
const EntityType* type_of(const Entity& entity);

/// The defaults of its kind's fields: its type's, if that extends its kind.
const Entity& defaults_of(const Entity& entity);

/// False, too, for a field to which no type gives a default.
bool is_own(const Entity& entity, const Field<Entity>& field);
/// True, too, for a property that is no field of its type.
bool is_own(const Entity& entity, const Property& property);
Properties own_properties(const Entity& entity);

/// What it holds in a field of its type; nothing if that is not what the field wants.
FieldItems items_in(const Entity& entity, const TypeField& field);
/// Changes that, if its type has a field of that name. One that is not a list must keep exactly one item.
void change_items(Entity& entity, const std::string& field_name, const std::function<void(FieldItems&)>& change);

/// Marks a field of its kind as its own, as it is when a file gives it. The entity names a type.
void mark_own_field(Entity& entity, std::string_view key);

/// Each makes one value follow the type again.
void revert_field(Entity& entity, const Field<Entity>& field);
void revert_property(Entity& entity, const std::string& name);
/// The same for every value that equals its default.
void revert_equal_values(Entity& entity);

/// Puts back each value that followed the type in `before`, which is the same entity before a change.
void keep_following(Entity& entity, const Entity& before);

/// Marks all its values as its own, so that its line says the same to a reader that does not know its type.
void spell_out_values(Entity& entity);

/// The type that the entity is to have. The one that it has is found by its id, so that a new name loses nothing.
SharedType successor_type(const Entity& entity, const TypeSet* types);

/// An entity's own properties, under the names that the fields of `type` now have. `before` is the type as it was, or
/// null. A property whose new name is taken keeps its old one, so that no value is lost.
Properties carried_over(Properties own, const EntityType* before, const EntityType& type);

/// Brings the entity up to date with the type that it names, among `types`, which may be null. What has been renamed
/// there is renamed in it, its own values stay, and the rest become the type's.
void apply_type(Entity& entity, const TypeSet* types);

/// An entity that has the type and nothing of its own.
Entity entity_of_type(const SharedType& type);

/// Whether a field of references may lead to the entity. `types` may be null.
bool may_refer_to(const TypeField& field, const Entity& target, const TypeSet* types);

/// The level's types, and any others that have come into it with prefabs.
TypeSet types_within(const Level& level);

}  // namespace apsis
