#include "editor/document/edits.h"

#include <algorithm>
#include <map>
#include <random>

#include "core/base/limits.h"
#include "core/level/geometry.h"
#include "core/level/links.h"

namespace apsis {
namespace {

bool holds(const Names& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

void rewrite_references(Level& level, const Rewrite& rewrite) {
    const EntityList entities = level.entities();
    for (const Entity& old : entities) {
        Entity entity = with_references(old, rewrite);
        if (entity == old) continue;
        if (auto* pad = entity.as<Pad>(); pad && pad->mode == PadMode::teleport && pad->target.empty())
            pad->mode = PadMode::bounce;
        const auto* wire = entity.as<Wire>();
        if (wire && (wire->from.empty() || wire->to.empty())) {
            level.erase(old.key());
        } else {
            level.put(std::move(entity));
        }
    }
    const Properties properties = with_references(level.settings().properties, rewrite);
    if (properties != level.settings().properties)
        change_settings(level, [&](Settings& s) { s.properties = properties; });
}

/// Once the first of several entities with one id is gone, the others move up, so that the id finds one again.
void renumber_twins(Level& level) {
    const EntityList& entities = level.entities();
    if (std::none_of(entities.begin(), entities.end(), [](const Entity& e) { return e.twin > 0; })) return;
    level = Level(level.settings(), {entities.begin(), entities.end()});
}

/// A thing is in a room if its middle is, unless it is too large for the room, as a floor that runs through several is.
Selection with_contents_of_rooms(const Level& level, const Selection& selection) {
    Selection all = selection;
    for (const EntityKey& key : selection) {
        const Entity* room = level.entities().find(key);
        if (!room || !room->is<Room>()) continue;
        const TurnedBox box = *box_of(*room);
        for (const Entity& entity : level.entities()) {
            const Box bounds = bounds_of(entity, level.settings());
            const bool fits = !bounds.empty() && Box{{}, box.bounds().grown(64).size()}.contains(bounds.size());
            // Art with parallax is not seen where it lies, so it is in no room.
            const bool drifts = is_art(entity) && level.settings().parallax_of(entity) != Vec2{1, 1};
            if (fits && !drifts && !entity.is<Room>() && box.contains(bounds.centre())) all.insert(entity.key());
        }
    }
    return all;
}

using IdMap = std::map<std::string, std::string>;

Names copies_of(const Names& ids, const IdMap& copies) {
    Names found;
    for (const std::string& id : ids) {
        if (const auto copy = copies.find(id); copy != copies.end()) found.push_back(copy->second);
    }
    return found;
}

void wire_copies(Level& level, Entity entity, const IdMap& copies) {
    Wire& wire = *entity.as<Wire>();
    const Names from = copies_of(wire.from, copies);
    const Names to = copies_of(wire.to, copies);
    if (from.empty() && to.empty()) return;
    if (!from.empty() && !to.empty()) {
        entity.id = fresh_id(level);
        entity.twin = 0;
        wire.from.clear();
        wire.to.clear();
    }
    wire.from.insert(wire.from.end(), from.begin(), from.end());
    wire.to.insert(wire.to.end(), to.begin(), to.end());
    level.put(std::move(entity));
}

}  // namespace

std::string fresh_id(const Level& level) {
    constexpr std::string_view letters = "abcdefghijkmnpqrstuvwxyz23456789";
    std::random_device random;
    for (;;) {
        std::uint64_t bits = (std::uint64_t{random()} << 32U) | random();
        std::string id;
        for (; id.size() < 8; bits /= letters.size()) id += letters[bits % letters.size()];
        if (!level.entities().find(id)) return id;
    }
}

void add_entity(Edit& edit, Entity entity) {
    edit.selection = {entity.key()};
    edit.level.put(std::move(entity));
}

void delete_selection(Edit& edit) {
    const Selection doomed = std::exchange(edit.selection, {});
    for (const EntityKey& key : doomed) edit.level.erase(key);
    renumber_twins(edit.level);
    const EntityList left = edit.level.entities();
    rewrite_references(edit.level,
                       [&](const std::string& id) { return doomed.contains({id}) && !left.find(id) ? "" : id; });
}

void move_selection(Edit& edit, Vec2 by) {
    if (by == Vec2{}) return;
    for (const EntityKey& key : with_contents_of_rooms(edit.level, edit.selection)) {
        change_entity(edit.level, key, [&](Entity& entity) {
            if (!entity.is<Wire>()) entity.position = tidy(entity.position + by);
        });
    }
}

void duplicate_selection(Edit& edit, Vec2 offset) {
    const EntityList originals = edit.level.entities();
    IdMap copies;
    IdMap groups;
    for (const EntityKey& key : edit.selection) {
        const Entity* entity = originals.find(key);
        if (entity && !entity->is<Wire>() && !entity->is<Spawn>()) copies[key.id] = fresh_id(edit.level);
    }
    if (copies.empty()) return;
    edit.selection.clear();
    for (const Entity& original : originals) {
        if (original.is<Wire>()) wire_copies(edit.level, original, copies);
        if (original.twin > 0 || !copies.contains(original.id)) continue;
        Entity copy =
            with_references(original, [&](const std::string& id) { return copies.contains(id) ? copies[id] : id; });
        copy.id = copies[original.id];
        copy.position = tidy(copy.position + offset);
        if (!copy.group.empty()) copy.group = groups.try_emplace(copy.group, copy.id).first->second;
        edit.selection.insert(copy.key());
        edit.level.put(std::move(copy));
    }
}

void connect(Edit& edit, const std::string& from, const std::string& to, const std::string& wire_id) {
    Entity chosen{wire_id, Wire{.to = {to}}};
    for (const Entity& entity : edit.level.entities()) {
        const auto* wire = entity.as<Wire>();
        if (!wire) continue;
        if (holds(wire->from, from) && holds(wire->to, to)) {
            edit.selection = {entity.key()};
            return;
        }
        if (wire->to == Names{to}) chosen = entity;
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
    if (!old || id.empty() || edit.level.entities().find(id)) return;
    Entity entity = *old;
    entity.id = id;
    entity.twin = 0;
    edit.level.erase(key);
    if (edit.selection.erase(key) > 0) edit.selection.insert(entity.key());
    edit.level.put(std::move(entity));
    renumber_twins(edit.level);
    if (key.twin == 0)
        rewrite_references(edit.level, [&](const std::string& used) { return used == key.id ? id : used; });
}

Selection with_groups(const Level& level, Selection selection) {
    std::set<std::string> groups;
    for (const EntityKey& key : selection) {
        const Entity* entity = level.entities().find(key);
        if (entity && !entity->group.empty()) groups.insert(entity->group);
    }
    if (groups.empty()) return selection;
    for (const Entity& entity : level.entities()) {
        if (groups.contains(entity.group)) selection.insert(entity.key());
    }
    return selection;
}

double tidy(double number) {
    return std::clamp(std::round(number * 100) / 100, -limits::coordinate, limits::coordinate);
}

Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

}  // namespace apsis
