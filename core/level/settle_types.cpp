#include "core/level/settle_types.h"

#include "core/level/prefab_links.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

/// Such a change leaves all that concerns its type as it was.
bool has_same_typed_values(const Entity& a, const Entity& b) {
    const auto values = [](const Entity& e) { return std::tie(e.typing, e.kind, e.order, e.color, e.properties); };
    return values(a) == values(b);
}

bool may_have_type(const Entity& entity, const TypeSet* types) {
    return !entity.is_part && (entity.typing || (types && types->named(type_name(entity))));
}

/// What has been pasted or unpacked may have a type that the level lacks. It then keeps the values that it came with.
void settle_entity(Level& level, const Entity& entity, bool has_just_come, EntityList::Hint& hint) {
    const TypeSet* types = level.settings().types.get();
    Entity typed = entity;
    if (has_just_come && !successor_type(entity, types)) spell_out_values(typed);
    apply_type(typed, types);
    if (typed != entity) level.change(entity.key(), hint, [&](Entity& changed) { changed = std::move(typed); });
}

/// The entities have been settled, but with the types that the level had before.
Level with_types_applied(Level level) {
    const TypeSet* types = level.settings().types.get();
    const EntityList entities = level.entities();
    EntityList::Hint hint;
    for (const Entity& entity : entities) {
        const bool has_unchanged_type = type_of(entity) && successor_type(entity, types) == entity.typing->type;
        if (may_have_type(entity, types) && !has_unchanged_type) settle_entity(level, entity, false, hint);
    }
    return level;
}

/// The type of the prefab's entity that an override is for, or null.
const EntityType* overridden_type(const Entity& instance, const Override& changed, const Settings& settings) {
    const Prefab* prefab = prefab_of(instance, settings);
    const Entity* source = prefab ? prefab->level.entities().find(changed.values->id) : nullptr;
    return source ? type_of(*source) : nullptr;
}

/// `before` is the level's settings as they were when the instance got its overrides.
Entity with_overrides_renamed(Entity instance, const Settings& before, const Settings& settings) {
    for (Override& changed : instance.as<Instance>()->overrides) {
        const EntityType* type = overridden_type(instance, changed, settings);
        if (!type || changed.values->properties.empty()) continue;
        const EntityType* held = overridden_type(instance, changed, before);
        Entity values = *changed.values;
        values.properties = carried_over(values.properties, held && held->id == type->id ? held : nullptr, *type);
        if (values != *changed.values) changed.values = SharedValue<Entity>::of(std::move(values));
    }
    return instance;
}

}  // namespace

void settle_types(const Level& before, Level& after) {
    const bool has_new_types = before.settings().types != after.settings().types;
    const EntityList entities = after.entities();
    EntityList::Hint hint;
    EntityList::diff(before.entities(), entities, any_kind, [&](const Entity* old, const Entity* now) {
        if (!now || !may_have_type(*now, after.settings().types.get())) return true;
        const bool has_just_come = !old || old->is_part;
        if (has_just_come || !has_same_typed_values(*old, *now)) settle_entity(after, *now, has_just_come, hint);
        return true;
    });
    // With no entities before, each has been settled already.
    if (has_new_types && before.entities().size() > 0) after = with_types_applied(std::move(after));
}

void settle_typed_overrides(const Level& before, Level& after) {
    if (before.settings().prefabs == after.settings().prefabs) return;
    const EntityList entities = after.entities();
    for (const Entity* instance : entities.of(kinds_of<Instance>)) {
        if (instance->as<Instance>()->overrides.empty()) continue;
        const Entity* old = before.entities().find(instance->key());
        const Settings& origin = old && old->kind == instance->kind ? before.settings() : after.settings();
        Entity renamed = with_overrides_renamed(*instance, origin, after.settings());
        if (renamed != *instance) after.put(std::move(renamed));
    }
}

}  // namespace apsis
