#include "core/level/settle_parts.h"

#include <algorithm>
#include <set>

#include "core/base/paths.h"
#include "core/level/links.h"
#include "core/level/overrides.h"
#include "core/level/parts.h"

namespace apsis {
namespace {

/// What an edit did, as far as instances are concerned.
struct PartChanges {
    std::set<EntityKey> instances;  ///< That came, went or changed.
    Names parts;                    ///< That went or changed.
    std::vector<EntityKey> strays;  ///< They say that they are parts, but no instance makes them.
    std::set<std::string> sprites;  ///< Of prefabs, that the level's own ground now uses.
};

bool is_made_by_an_instance(const Level& level, const Entity& part) {
    const Entity* instance = instance_holding(level, part.id);
    const Prefab* prefab = instance ? prefab_of(*instance, level.settings()) : nullptr;
    const Entity* source = prefab ? prefab->level.entities().find(id_in_prefab(part.id)) : nullptr;
    return source && source->kind.index() == part.kind.index();
}

void note_sprites_of_prefabs(std::set<std::string>& sprites, const Entity& entity, const Settings& settings) {
    const auto* ground = entity.as<Ground>();
    if (ground && is_prefab_sprite(settings, ground->sprite)) sprites.insert(ground->sprite);
    const auto* instance = entity.as<Instance>();
    if (!instance) return;
    for (const Override& changed : instance->overrides) note_sprites_of_prefabs(sprites, *changed.values, settings);
}

PartChanges part_changes_between(const Level& before, const Level& after) {
    PartChanges changes;
    EntityList::diff(before.entities(), after.entities(), any_kind, [&](const Entity* old, const Entity* now) {
        const bool was_part = old && old->is_part;
        if (was_part) changes.parts.push_back(old->id);
        if (old && old->is<Instance>()) changes.instances.insert(old->key());
        // An entity of the level's own may have stood in the place of a part.
        const Entity* freed = old && !now && !was_part ? instance_holding(after, old->id) : nullptr;
        if (freed) changes.instances.insert(freed->key());
        if (!now) return true;

        if (now->is<Instance>()) changes.instances.insert(now->key());
        const bool is_new_of_its_kind = !was_part || old->kind.index() != now->kind.index();
        const bool is_stray = now->is_part && is_new_of_its_kind && !is_made_by_an_instance(after, *now);
        if (is_stray) changes.strays.push_back(now->key());
        if (is_stray || !now->is_part) note_sprites_of_prefabs(changes.sprites, *now, after.settings());
        return true;
    });
    return changes;
}

void adopt_strays(Level& level, const PartChanges& changes) {
    EntityList::Hint hint;
    for (const EntityKey& key : changes.strays) level.change(key, hint, [](Entity& stray) { stray.is_part = false; });
    if (changes.sprites.empty()) return;
    Settings settings = level.settings();
    const auto from_level = [&](const std::string& path) {
        return settings.folder.empty() ? path : paths::relative(path, settings.folder);
    };
    for (const std::string& name : changes.sprites)
        settings.sprites[name] = with_paths(settings.prefab_sprites.at(name), from_level);
    level.set(std::move(settings));
}

bool stands_as_before(const Entity& old, const Entity& now) {
    const Instance& was = *old.as<Instance>();
    const Instance& is = *now.as<Instance>();
    return old.position == now.position && old.angle == now.angle && was.flipped == is.flipped && was.scale == is.scale;
}

/// The part's override, once it also holds what differs between `old` and `now`.
Override override_after(const Entity& instance, const PartMaker& maker, const Entity& old, const Entity& now) {
    const std::string id = id_in_prefab(now.id);
    const Override* held = override_of(*instance.as<Instance>(), id);
    Override changed = held && fits(*held, now) ? *held : blank_override(id, now);
    const Entity edited = maker.unplaced(now);
    // Placing rounds, so what is inherited is put through the same rounding before it is compared.
    const Entity inherited = maker.unplaced(maker.placed(maker.inherited(*maker.sources().find(id))));
    const Names unlike_prefab = differences_between(inherited, edited);
    for (const std::string& difference : differences_between(maker.unplaced(old), edited)) {
        if (std::ranges::binary_search(unlike_prefab, difference)) {
            add_difference(changed, difference, edited);
        } else {
            drop_difference(changed, difference);
        }
    }
    return changed;
}

void remove_part(Instance& instance, const Entity& part) {
    const std::string id = id_in_prefab(part.id);
    instance.removed.insert(std::ranges::lower_bound(instance.removed, id), id);
    put_override(instance, blank_override(id, part));
}

/// Records in its instance what an edit did to a part. An edit that moved the instance itself only carried the part.
void record_edit(const Level& before, Level& after, const std::string& id) {
    const Entity* old_instance = instance_holding(before, id);
    const Entity* instance = instance_holding(after, id);
    if (!old_instance || !instance || !stands_as_before(*old_instance, *instance)) return;

    const PartMaker maker(*instance, after.settings());
    const std::optional<Entity> expected = maker.part(id_in_prefab(id));
    const Entity& old = *before.entities().find(id);
    const Entity* now = after.entities().find(id);
    if (!expected || (now && *now == *expected)) return;

    Entity recorded = *instance;
    if (!now || !now->is_part || is_loose_wire(*now)) {
        remove_part(*recorded.as<Instance>(), old);
    } else if (now->kind.index() == old.kind.index() && now->kind.index() == expected->kind.index()) {
        put_override(*recorded.as<Instance>(), override_after(*instance, maker, old, *now));
    }
    after.put(std::move(recorded));
}

/// Makes some parts of an instance again, by their ids in the prefab.
void remake_parts(Level& level, Entity instance, const Names& ids) {
    const PartMaker maker(instance, level.settings());
    for (const std::string& id : ids) {
        std::optional<Entity> part = maker.part(id);
        const Entity* old = level.entities().find(part_id(instance.id, id));
        if (old && !old->is_part) continue;
        if (old && !part) level.erase(old->key());
        if (part && (!old || *old != *part)) level.put(std::move(*part));
    }
    const Box extent = maker.extent();
    if (extent == instance.as<Instance>()->extent) return;
    instance.as<Instance>()->extent = extent;
    level.put(std::move(instance));
}

/// The same for all that it has or should have, or had if it is gone.
void remake_instance(Level& level, const EntityKey& key) {
    const Entity* instance = level.entities().find(key);
    const bool is_there = instance && instance->is<Instance>();
    if (key.twin > 0 || key.id.find(part_separator) != std::string::npos) {
        if (is_there) remake_parts(level, *instance, {});
        return;
    }
    if (!is_there) {
        const Level held = level;
        for (const Entity* part : parts_of(held, key.id)) level.erase(part->key());
        return;
    }
    const EntityList& sources = PartMaker(*instance, level.settings()).sources();
    Names ids;
    for (const Entity& source : sources) ids.push_back(source.id);
    for (const Entity* part : parts_of(level, key.id)) {
        if (!sources.find(id_in_prefab(part->id))) ids.push_back(id_in_prefab(part->id));
    }
    remake_parts(level, *instance, ids);
}

/// The ids of a prefab's entities that have changed. Nothing if more has, so that any part may be out of date.
std::optional<Names> changed_sources(const PrefabLink& old, const PrefabLink& now) {
    const Level& was = old.prefab->level;
    const Level& is = now.prefab->level;
    if (old.sprite_names != now.sprite_names || was.settings().layers != is.settings().layers) return std::nullopt;
    Names ids;
    const bool has_same_ids =
        EntityList::diff(was.entities(), is.entities(), any_kind, [&](const Entity* a, const Entity* b) {
            if (a && b) ids.push_back(b->id);
            return a && b && a->kind.index() == b->kind.index();
        });
    return has_same_ids ? std::optional(ids) : std::nullopt;
}

/// Whether what all parts rest on is the same. A mirrored block's place depends on the width of its sprite.
bool is_same_for_parts(const Settings& a, const Settings& b) {
    return a.layers == b.layers && a.sprites == b.sprites && a.sprite_libraries == b.sprite_libraries &&
           a.prefab_sprites == b.prefab_sprites;
}

/// Brings the instances that the edit has not touched up to date with the level's settings.
void follow_settings(const Settings& before, Level& level, const std::set<EntityKey>& touched) {
    const Level held = level;
    std::map<std::string, Names> changed;
    if (is_same_for_parts(before, held.settings())) {
        for (const auto& [path, link] : held.settings().prefabs) {
            const auto old = before.prefabs.find(path);
            std::optional<Names> ids = old == before.prefabs.end() ? std::nullopt : changed_sources(old->second, link);
            if (ids) changed[path] = std::move(*ids);
        }
    }
    for (const Entity* instance : held.entities().of(kinds_of<Instance>)) {
        if (touched.contains(instance->key())) continue;
        const auto found = changed.find(instance->as<Instance>()->prefab);
        if (found == changed.end()) {
            remake_instance(level, instance->key());
        } else if (!found->second.empty() && can_have_parts(*instance)) {
            remake_parts(level, *instance, found->second);
        }
    }
}

bool has_instances(const Level& level) {
    return level.entities().first_of(kinds_of<Instance>) != nullptr || !level.settings().prefabs.empty();
}

}  // namespace

void settle_parts(const Level& before, Level& after) {
    if (!has_instances(before) && !has_instances(after)) return;
    PartChanges changes = part_changes_between(before, after);
    adopt_strays(after, changes);
    if (!changes.instances.empty() || !before.same_settings(after)) link_prefabs(after);

    for (const std::string& id : changes.parts) {
        record_edit(before, after, id);
        changes.instances.insert({instance_id_in(id)});
    }
    for (const EntityKey& key : changes.instances) remake_instance(after, key);
    if (!before.same_settings(after)) follow_settings(before.settings(), after, changes.instances);
}

}  // namespace apsis
