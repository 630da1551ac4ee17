#include "editor/document/instance_edits.h"

#include <algorithm>

#include "core/level/overrides.h"
#include "core/level/parts.h"
#include "core/level/settle.h"
#include "editor/document/clip.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"
#include "editor/document/type_edits.h"

namespace apsis {
namespace {

/// The selection's clip, with only the wires that work within it: all that they start at is there, and something that
/// they end at.
Level closed_clip_of(const Level& level, const Selection& selection) {
    const Level clip = clip_of(level, selection);
    const auto is_inside = [&](const std::string& id) { return may_exist(clip, id); };
    Level closed = clip;
    for (const Entity* entity : clip.entities().of(kinds_of<Wire>)) {
        const Wire& wire = *entity->as<Wire>();
        const bool works_within = std::ranges::all_of(wire.from, is_inside) && std::ranges::any_of(wire.to, is_inside);
        if (!works_within && !entity->is_part) closed.erase(entity->key());
    }
    return closed;
}

/// Splits each of the clip's wires that also ends outside it, so that a second wire does that.
void split_wires_leaving(Level& level, const Level& clip) {
    const auto is_inside = [&](const std::string& id) { return may_exist(clip, id); };
    for (const Entity* taken : clip.entities().of(kinds_of<Wire>)) {
        if (taken->is_part || std::ranges::all_of(taken->as<Wire>()->to, is_inside)) continue;
        Entity outward = *taken;
        outward.id = fresh_id(level);
        std::erase_if(outward.as<Wire>()->to, is_inside);
        level.put(std::move(outward));
        change_entity(level, taken->key(),
                      [&](Entity& inward) { std::erase_if(inward.as<Wire>()->to, std::not_fn(is_inside)); });
    }
}

/// Gives a part what its original had that no prefab can hold: its layer, and its links to the rest of the level.
void keep_ties_to_level(Entity& part, const Entity& original, const Rewrite& new_id_of) {
    part.layer = original.layer;
    const Entity tied = with_references(original, new_id_of);
    const Entity untied =
        with_references(original, [&](const std::string& id) { return new_id_of(id) == id ? "" : new_id_of(id); });
    for (const std::string& difference : differences_between(tied, untied)) copy_difference(difference, tied, part);
}

/// The parent of all in the clip that no other in it carries. Empty if they have none, or not the same one.
std::string outer_parent_of(const Level& clip) {
    std::set<std::string> parents;
    for (const Entity& entity : clip.entities()) {
        if (has_place(entity) && !entity.is_part && !may_exist(clip, entity.parent)) parents.insert(entity.parent);
    }
    return parents.size() == 1 ? *parents.begin() : "";
}

/// Takes one instance apart.
class Unpacker {
public:
    Unpacker(Edit& edit, const Entity& instance)
        : edit_(edit), before_(edit.level), instance_(instance), maker_(instance, before_.settings()) {}

    void unpack() {
        choose_ids();
        remove_instance();
        bring_types(edit_.level, prefab_of(instance_, before_.settings())->level);
        for (const Entity& source : maker_.sources()) {
            if (new_ids_.contains(source.id) && source.twin == 0) add_own_copy(source);
        }
        if (!leaves_marker()) hand_over_children();
        rewrite_references(edit_.level, [this](const std::string& id) { return new_id_of(id); });
        edit_.level = settled(before_, std::move(edit_.level));

        const Level unpacked = edit_.level;
        hand_down_overrides();
        edit_.level = settled(unpacked, std::move(edit_.level));
    }

private:
    /// The part that the instance has for one of the prefab's entities, or null.
    const Entity* part_for(const std::string& id) const {
        const Entity* part = before_.entities().find(part_id(instance_.id, id));
        return part && part->is_part ? part : nullptr;
    }

    void choose_ids() {
        for (const Entity& source : maker_.sources()) {
            if (source.is_part || !(source.is<Instance>() || part_for(source.id))) continue;
            new_ids_[source.id] = fresh_id(edit_.level);
        }
    }

    /// A marker keeps the instance's id, if the game has properties there, or if it holds its parts level.
    bool leaves_marker() const { return !instance_.properties.empty() || instance_.keeps_angle; }

    void hand_over_children() {
        const Family family(edit_.level);
        for (const Entity* child : family.children_of(instance_.id)) {
            if (!child->is_part)
                change_entity(edit_.level, child->key(), [&](Entity& entity) { entity.parent = instance_.parent; });
        }
    }

    void remove_instance() {
        edit_.selection.erase(instance_.key());
        if (!leaves_marker()) return edit_.level.erase(instance_.key());
        change_entity(edit_.level, instance_.key(), [](Entity& entity) { entity.kind = Marker{}; });
    }

    std::string new_id_of(const std::string& id) const {
        if (id == instance_.id) return leaves_marker() ? id : "";
        if (instance_id_in(id) != instance_.id) return id;
        const std::string inner = id_in_prefab(id);
        if (new_ids_.contains(inner)) return new_ids_.at(inner);
        const auto nested = new_ids_.find(instance_id_in(inner));
        return nested == new_ids_.end() ? id : part_id(nested->second, id_in_prefab(inner));
    }

    void add_own_copy(const Entity& source) {
        Entity own = source.is<Instance>() ? maker_.placed(maker_.inherited(source)) : *part_for(source.id);
        own.id = new_ids_.at(source.id);
        own.is_part = false;
        if (const auto* nested = own.as<Instance>(); nested && !nested->prefab.empty()) {
            const SharedValue<Prefab> prefab =
                prefab_of(instance_, before_.settings())->level.settings().prefabs.at(nested->prefab).prefab;
            hold_prefab(edit_.level, nested->prefab, prefab);
        }
        edit_.selection.insert(own.key());
        edit_.level.put(std::move(own));
    }

    /// Does to the parts of the instances that were inside what this one did to them.
    void hand_down_overrides() {
        const Instance& instance = *instance_.as<Instance>();
        const Rewrite rewrite = [this](const std::string& id) { return new_id_of(id); };
        for (const Override& changed : instance.overrides) {
            const Entity* old = part_for(changed.values->id);
            if (!old || !fits(changed, *old)) continue;
            const Entity wanted = with_references(*old, rewrite);
            change_entity(edit_.level, {rewrite(old->id)}, [&](Entity& part) {
                for (const std::string& difference : differences_of(changed)) copy_difference(difference, wanted, part);
            });
        }
        for (const std::string& id : instance.removed) {
            const Entity* part = edit_.level.entities().find(rewrite(part_id(instance_.id, id)));
            if (part && part->is_part) edit_.level.erase(part->key());
        }
    }

    Edit& edit_;
    const Level before_;
    const Entity& instance_;
    const PartMaker maker_;
    std::map<std::string, std::string> new_ids_;  ///< For the prefab's own entities, by their ids there.
};

}  // namespace

Level clip_of_instance(const std::string& path, SharedValue<Prefab> prefab) {
    Level clip({}, {{"instance", Instance{path}}});
    hold_prefab(clip, path, std::move(prefab));
    return settled({}, std::move(clip));
}

CutPrefab prefab_from_selection(const Level& level, const Selection& selection) {
    const Level clip = closed_clip_of(level, selection);
    const Box box = bounds_of_clip(clip);
    const Vec2 origin = tidy(Vec2{std::round(box.centre().x), box.max.y});
    // The level's gravity and types are for editing in the prefab's tab. It has no name but its file's.
    const Settings& source = level.settings();
    Edit edit{{{.gravity = source.gravity, .folder = source.folder, .types = source.types}, {}}};
    // As what was cut does, the entities keep their ids.
    paste(edit, clip, {.offset = -origin, .at_home = true});
    // Its things wear the art of whatever level it is placed in.
    change_settings(edit.level, [](Settings& settings) { settings.art = {}; });
    return {edit.level, origin};
}

void replace_with_instance(Edit& edit, const std::string& path, SharedValue<Prefab> prefab, Vec2 origin) {
    const Level clip = closed_clip_of(edit.level, edit.selection);
    split_wires_leaving(edit.level, clip);
    const Level before = edit.level;
    Entity instance{fresh_id(before), Instance{path}, origin};
    instance.parent = outer_parent_of(clip);
    const std::string outer_parent = instance.parent;
    if (const Entity* placed = clip.entities().first_of(~kinds_of<Wire>)) instance.layer = placed->layer;
    const Rewrite new_id_of = [&, id = instance.id](const std::string& old) {
        const Entity* taken = clip.entities().find(old);
        if (!taken) return old;
        return taken->is<Instance>() ? id : part_id(id, old);
    };

    for (const Entity& taken : clip.entities()) edit.level.erase(taken.key());
    rewrite_references(edit.level, new_id_of);
    hold_prefab(edit.level, path, std::move(prefab));
    add_entity(edit, std::move(instance));
    const Level replaced = settled(before, edit.level);

    edit.level = replaced;
    for (const Entity* taken : clip.entities().of(~kinds_of<Instance>)) {
        const Entity* original = before.entities().find(taken->key());
        if (!original) continue;
        Entity tied = *original;
        if (tied.parent == outer_parent) tied.parent.clear();  // The instance carries it there.
        change_entity(edit.level, {new_id_of(taken->id)},
                      [&](Entity& part) { keep_ties_to_level(part, tied, new_id_of); });
    }
    edit.level = settled(replaced, std::move(edit.level));
}

bool can_unpack(const Entity& entity, const Settings& settings) {
    const Prefab* prefab = entity.is<Instance>() ? prefab_of(entity, settings) : nullptr;
    return prefab && prefab->fault == Prefab::Fault::none && can_have_parts(entity);
}

void unpack_selection(Edit& edit) {
    for (const EntityKey& key : Selection(edit.selection)) {
        // Unpacking one may change another, whose overrides name its parts.
        const Level level = edit.level;
        const Entity* entity = level.entities().find(key);
        if (entity && can_unpack(*entity, level.settings())) Unpacker(edit, *entity).unpack();
    }
}

OverrideScope scope_of(const Entity& instance_or_part) {
    if (!instance_or_part.is_part) return {instance_or_part.id};
    return {instance_id_in(instance_or_part.id), id_in_prefab(instance_or_part.id)};
}

std::size_t count_overrides(const Level& level, const OverrideScope& scope) {
    const Entity* entity = level.entities().find(scope.instance);
    const Instance* instance = entity ? entity->as<Instance>() : nullptr;
    if (!instance) return 0;
    std::ptrdiff_t count = std::ranges::count_if(instance->removed, [&](const auto& id) { return scope.covers(id); });
    for (const Override& changed : instance->overrides) {
        count += std::ranges::count_if(differences_of(changed), [&](const std::string& difference) {
            return scope.covers(changed.values->id, difference);
        });
    }
    return static_cast<std::size_t>(count);
}

void revert_overrides(Level& level, const OverrideScope& scope) {
    if (count_overrides(level, scope) == 0) return;
    change_entity(level, {scope.instance}, [&](Entity& entity) {
        Instance& instance = *entity.as<Instance>();
        std::erase_if(instance.removed, [&](const std::string& id) { return scope.covers(id); });
        for (Override& changed : std::exchange(instance.overrides, {})) {
            for (const std::string& difference : differences_of(changed)) {
                if (scope.covers(changed.values->id, difference)) drop_difference(changed, difference);
            }
            put_override(instance, std::move(changed));
        }
    });
}

}  // namespace apsis
