#include "editor/document/edits.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <random>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "core/level/links.h"
#include "core/level/parts.h"
#include "core/level/random_ids.h"
#include "editor/document/families.h"
#include "editor/document/room_edits.h"

namespace apsis {
namespace {

bool holds(const Names& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

/// Once some of the entities with one id are gone, the others move up, so that the id finds one again.
void renumber_twins(Level& level) {
    const EntityList entities = level.entities();
    const Entity* last = nullptr;
    int twin = 0;
    for (const Entity& entity : entities) {
        twin = entity.twin > 0 && last && last->id == entity.id ? twin + 1 : 0;
        last = &entity;
        if (entity.twin == twin) continue;
        Entity moved = entity;
        moved.twin = twin;
        level.erase(entity.key());
        level.put(std::move(moved));
    }
}

}  // namespace

std::string fresh_id(const Level& level) {
    using random_ids::letters;
    static thread_local std::mt19937_64 random = [] {
        std::random_device device;
        std::seed_seq seed{device(), device(), device(), device()};
        return std::mt19937_64(seed);
    }();
    for (;;) {
        std::uint64_t bits = random();
        std::string id;
        while (id.size() < random_ids::length) {
            id += letters[bits % letters.size()];
            bits /= letters.size();
        }
        if (!level.entities().find(id)) return id;
    }
}

void add_entity(Edit& edit, Entity entity) {
    edit.selection = {entity.key()};
    edit.level.put(std::move(entity));
}

void delete_selection(Edit& edit) {
    const Selection doomed = std::exchange(edit.selection, {});
    hand_children_up(edit.level, doomed);
    for (const EntityKey& key : doomed) edit.level.erase(key);
    const bool leaves_a_twin = std::ranges::any_of(doomed, [&](const EntityKey& key) {
        return edit.level.entities().find(EntityKey{key.id, key.twin + 1}) != nullptr;
    });
    if (leaves_a_twin) renumber_twins(edit.level);
    const EntityList left = edit.level.entities();
    const auto is_gone = [&](const std::string& id) { return doomed.contains({id}) && !left.find(id); };
    const auto went_with_instance = [&](const std::string& id) {
        const Entity* named = left.find(id);
        return is_gone(instance_id_in(id)) && (!named || named->is_part);
    };
    rewrite_references(edit.level,
                       [&](const std::string& id) { return is_gone(id) || went_with_instance(id) ? "" : id; });
}

void delete_with_families(Edit& edit) {
    edit.selection = with_families(edit.level, edit.selection);
    delete_selection(edit);
}

void delete_without_children(Edit& edit) {
    edit.selection = with_own_movers(edit.level, edit.selection);
    delete_selection(edit);
}

Selection with_all_that_follows(const Level& level, const Selection& selection) {
    return with_families(level, with_contents_of_rooms(level, selection));
}

void move_selection(Edit& edit, Vec2 by, Children children) {
    if (by == Vec2{}) return;
    const Level before = edit.level;
    const Selection moved = children == Children::follow
                                ? with_all_that_follows(before, edit.selection)
                                : with_own_movers(before, with_contents_of_rooms(before, edit.selection));
    change_entities(edit.level, moved, [&](Entity& entity) {
        if (has_place(entity)) entity.position = tidy(entity.position + by);
    });
    move_tiles_of_rooms(edit.level, room_moves(before, edit.selection, by), moved);
}

void group_selection(Edit& edit, bool grouped) {
    const std::string group = grouped ? fresh_id(edit.level) : "";
    change_entities(edit.level, edit.selection, [&](Entity& e) { e.group = group; });
}

void restack_selection(Edit& edit, bool to_front) {
    static constexpr auto highest_order = static_cast<std::int64_t>(Range{}.max);
    // Places count in the direction of the move.
    const std::int64_t sign = to_front ? 1 : -1;
    std::int64_t last_other = 0;
    std::int64_t first_own = highest_order;
    for (const Entity& entity : edit.level.entities()) {
        const std::int64_t place = sign * entity.order;
        if (edit.selection.contains(entity.key())) {
            first_own = std::min(first_own, place);
        } else {
            last_other = std::max(last_other, place);
        }
    }
    const std::int64_t by = sign * std::max<std::int64_t>(last_other + 1 - first_own, 0);
    change_entities(edit.level, edit.selection, [&](Entity& entity) {
        entity.order = static_cast<int>(std::clamp(entity.order + by, -highest_order, highest_order));
    });
}

std::string add_layer(Level& level, Layer layer, bool behind) {
    layer.id = fresh_id(level);
    if (level.settings().layers.empty())
        change_settings(level, [](Settings& settings) { settings.layers.push_back({"main", "Main"}); });
    change_layers(level, [&](std::vector<Layer>& layers) {
        layer.name = unused_name(layer.name, [&](const std::string& name) {
            return std::ranges::find(layers, name, &Layer::name) != layers.end();
        });
        layers.insert(behind ? layers.begin() : layers.end(), layer);
    });
    return layer.id;
}

void change_layers(Level& level, const std::function<void(std::vector<Layer>&)>& change) {
    const Level before = level;
    change_settings(level, [&](Settings& settings) { change(settings.layers); });
    const Settings& settings = level.settings();
    for (const Entity& entity : before.entities()) {
        std::string was = before.settings().layer_id_of(entity);
        if (std::ranges::find(settings.layers, was, &Layer::id) == settings.layers.end()) {
            if (entity.layer != was) continue;
            was.clear();
        }
        if (settings.layer_id_of(entity) != was && entity.layer != was)
            change_entity(level, entity.key(), [&](Entity& e) { e.layer = was; });
    }
}

void connect(Edit& edit, const std::string& from, const std::string& to, const std::string& wire_id) {
    Entity chosen{wire_id, Wire{.to = {to}}};
    for (const Entity* entity : edit.level.entities().of(kinds_of<Wire>)) {
        const Wire& wire = *entity->as<Wire>();
        if (holds(wire.from, from) && holds(wire.to, to)) {
            edit.selection = {entity->key()};
            return;
        }
        if (wire.to == Names{to} && !entity->is_part) chosen = *entity;
    }
    chosen.as<Wire>()->from.push_back(from);
    add_entity(edit, std::move(chosen));
}

void link_pads(Edit& edit, const std::string& first, const std::string& second) {
    for (const auto& ends : {std::pair(first, second), std::pair(second, first)}) {
        change_entity(edit.level, {ends.first}, [&](Entity& entity) {
            entity.as<Pad>()->mode = PadMode::teleport;
            entity.as<Pad>()->target = ends.second;
        });
    }
}

void change_id(Edit& edit, const EntityKey& key, const std::string& id) {
    const Entity* old = edit.level.entities().find(key);
    if (!old || old->is_part || id.empty() || edit.level.entities().find(id)) return;
    const bool has_parts = old->is<Instance>();
    Entity entity = *old;
    entity.id = id;
    entity.twin = 0;
    edit.level.erase(key);
    const bool was_selected = edit.selection.erase(key);
    if (was_selected) edit.selection.insert(entity.key());
    edit.level.put(std::move(entity));
    renumber_twins(edit.level);
    if (key.twin > 0) return;
    rewrite_references(edit.level, [&](const std::string& used) {
        if (used == key.id) return id;
        return has_parts && instance_id_in(used) == key.id ? part_id(id, id_in_prefab(used)) : used;
    });
}

Selection with_groups(const Level& level, Selection selection) {
    std::set<std::string> groups;
    for (const Entity* entity : entities_of(level, selection)) {
        if (!entity->group.empty()) groups.insert(entity->group);
    }
    if (groups.empty()) return selection;
    for (const Entity& entity : level.entities()) {
        if (groups.contains(entity.group)) selection.insert(entity.key());
    }
    return selection;
}

}  // namespace apsis
