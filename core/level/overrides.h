#pragma once

#include <functional>

#include "core/level/entity_list.h"

/// Laying an override over a part, and finding the override that an edit amounts to. A *difference* is one thing that
/// is overridden: a field's key, or `properties.NAME`.
namespace apsis {

constexpr std::string_view property_prefix = "properties.";

/// Null if there is none. `id` is the part's in the prefab.
const Override* override_of(const Instance& instance, const std::string& id);

/// Replaces the override with its id. One that overrides nothing is not kept.
void put_override(Instance& instance, Override changed);

/// One that overrides nothing yet.
Override blank_override(const std::string& id, const Entity& part);

/// It no longer does once the prefab's entity has become another kind.
bool fits(const Override& changed, const Entity& part);

/// Whether it fits no part that these, a prefab's entities, would make.
bool is_stale(const Override& changed, const EntityList& sources);

/// The override fits it.
Entity with_override(Entity part, const Override& changed);

/// Changes the values of each override, if the entity is an instance.
void change_overridden_values(Entity& entity, const std::function<void(Entity&)>& change);

Names differences_of(const Override& changed);
/// Between two entities of one kind.
Names differences_between(const Entity& first, const Entity& second);

/// Gives `to` what `from` has in one respect. They are of one kind.
void copy_difference(const std::string& difference, const Entity& from, Entity& to);

/// Makes it override one more thing, with what `part` has there.
void add_difference(Override& changed, const std::string& difference, const Entity& part);
void drop_difference(Override& changed, const std::string& difference);

}  // namespace apsis
