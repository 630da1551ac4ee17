#pragma once

#include "core/base/result.h"
#include "core/level/typing.h"

/// Operations on a set of types, and on the type that an entity has. Types, fields and values are named by their ids.
namespace apsis {

/// Changes one type, if it is there.
void change_type(TypeSet& types, const std::string& id, const std::function<void(EntityType&)>& change);

/// Adds it with the id given, and under a name that no other has.
void add_type(TypeSet& types, EntityType type, const std::string& id);
void add_field(EntityType& type, ValueType holds, const std::string& id);
void add_enum_value(TypeField& field, const std::string& id);
/// The default gives the value up too.
void remove_enum_value(TypeField& field, const std::string& id);

/// Each fails if the name is empty or in use. Whatever in the set names the type or the value follows.
Result<> rename_type(TypeSet& types, const std::string& id, const std::string& name);
Result<> rename_field(EntityType& type, const std::string& id, const std::string& name);
Result<> rename_enum_value(TypeField& field, const std::string& id, const std::string& name);

/// The type keeps those of its defaults that the new kind has too.
void set_extended_kind(EntityType& type, const KindInfo& kind);
/// A box and an ellipse get a size if they have none.
void set_shape(EntityType& type, TypeShape shape);
/// The field drops what the new sort has no use for.
void set_value_type(TypeField& field, ValueType holds);
void change_default(TypeField& field, const std::function<void(FieldItems&)>& change);
/// Makes the default suit the field's sort, range and values, with as much of it as fits.
void refit_default(TypeField& field);

/// Lists under `formerly` each name that `saved` has for something that `types` calls otherwise. A name that was never
/// saved is in no other branch, and so is not kept.
void note_former_names(TypeSet& types, const TypeSet& saved);

/// Whether a level's file can say something else under `after`: a name has changed, or the way that a value is stored.
bool changes_level_files(const TypeSet& before, const TypeSet& after);

/// A type whose defaults are the entity's values, with a field for each of its properties. It has no id yet.
EntityType type_like(const Entity& entity, const Settings& settings);

/// Whether it is of a kind that types extend, and is not a part of an instance.
bool can_take_type(const Entity& entity);
/// The entity becomes the type's kind. Its own values stay, unless they equal the type's defaults.
void give_type(Entity& entity, const SharedType& type);
/// The entity keeps every value that it has.
void drop_type(Entity& entity);

/// A level that names no types file takes that of `source`, if the entities there use it. The paths of `source` are
/// absolute.
void bring_types(Level& level, const Level& source);

}  // namespace apsis
