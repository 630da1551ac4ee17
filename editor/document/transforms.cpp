#include "editor/document/transforms.h"

#include <algorithm>
#include <map>

#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"
#include "editor/document/following.h"
#include "editor/document/room_edits.h"

namespace apsis {
namespace {

template <class Change>
void change_placed(Level& level, const Selection& keys, Change change) {
    change_entities(level, keys, [&](Entity& entity) {
        if (has_place(entity)) change(entity);
    });
}

/// What is scaled as the selection is. What stands on a well or an instance keeps its size instead.
Selection scaled_with(const Level& level, const Selection& selection) {
    Selection all = with_own_movers(level, with_contents_of_rooms(level, selection));
    const Family family(level);
    if (family.empty()) return all;
    std::vector<const Entity*> open = entities_of(level, all);
    while (!open.empty()) {
        const Entity& parent = *open.back();
        open.pop_back();
        if (pull_of(parent) || parent.is<Instance>()) continue;
        for (const Entity* child : dependants_of(level, family, parent)) {
            const bool is_new = all.insert(child->key());
            if (is_new) open.push_back(child);
        }
    }
    return all;
}

/// What is lined up as one: an entity, or a group.
struct Thing {
    std::vector<const Entity*> members;  ///< With what is in its rooms and not selected, and the families of all.
    Box bounds;
    Vec2 move;
};

/// What is selected together with its parent is no thing of its own.
std::vector<Thing> things_in(const Edit& edit) {
    const Selection heads = heads_of_families(edit.level, edit.selection);
    std::vector<Thing> things;
    std::map<const Entity*, std::size_t> of_rooms;
    std::map<std::string, std::size_t> groups;
    for (const Entity* entity : entities_of(edit.level, heads)) {
        if (!has_place(*entity)) continue;
        std::size_t place = things.size();
        if (!entity->group.empty()) {
            groups.try_emplace(entity->group, place);
            place = groups[entity->group];
        }
        if (place == things.size()) things.emplace_back();
        things[place].members.push_back(entity);
        things[place].bounds.add(bounds_of(*entity, edit.level.settings()));
        if (entity->is<Room>()) of_rooms[entity] = place;
    }
    const Selection spoken_for = with_families(edit.level, edit.selection);
    visit_contents_of_rooms(edit.level, heads, [&](const Entity& room, const Entity& inside) {
        if (!spoken_for.contains(inside.key())) things[of_rooms.at(&room)].members.push_back(&inside);
    });
    const Family family(edit.level);
    for (Thing& thing : things) thing.members = with_families(edit.level, family, std::move(thing.members));
    return things;
}

double along(Vec2 v, Axis axis) {
    return axis == Axis::x ? v.x : v.y;
}

Vec2 step_along(Axis axis, double by) {
    return axis == Axis::x ? Vec2{by, 0} : Vec2{0, by};
}

/// Moves from where things were in `start`, so that a room never takes along what another has just brought into it.
void move_things(Edit& edit, const Edit& start, const std::vector<Thing>& things) {
    std::vector<RoomMove> rooms;
    Selection whole_layers;
    for (const Thing& thing : things) {
        for (const Entity* old : thing.members) {
            if (!has_place(*old)) continue;
            change_entity(edit.level, old->key(), [&](Entity& e) { e.position = tidy(old->position + thing.move); });
            if (old->is<Tiles>()) whole_layers.insert(old->key());
            if (old->is<Room>() && !old->is_part && start.selection.contains(old->key()))
                rooms.push_back({old, thing.move});
        }
    }
    move_tiles_of_rooms(edit.level, rooms, whole_layers);
}

}  // namespace

Box bounds_of(const Level& level, const Selection& selection) {
    Box box;
    for (const Entity* entity : entities_of(level, selection)) box.add(bounds_of(*entity, level.settings()));
    return box;
}

void rotate_selection(Edit& edit, Vec2 pivot, double degrees) {
    if (degrees == 0) return;
    const Level before = edit.level;
    change_placed(edit.level, with_contents_of_rooms(before, edit.selection),
                  [&](Entity& entity) { turn_about(entity, pivot, degrees); });
    bring_families_along(edit.level, before);
}

void scale_selection(Edit& edit, Vec2 pivot, Vec2 factor) {
    if (factor == Vec2{1, 1}) return;
    const Level before = edit.level;
    change_placed(edit.level, scaled_with(before, edit.selection),
                  [&](Entity& entity) { scale_about(entity, pivot, factor); });
    bring_families_along(edit.level, before);
}

void flip_selection(Edit& edit, Axis axis) {
    const Vec2 centre = bounds_of(edit.level, edit.selection).centre();
    const Settings settings = edit.level.settings();
    change_placed(edit.level, with_all_that_follows(edit.level, edit.selection),
                  [&](Entity& entity) { flip_about(entity, centre, axis, settings); });
}

void align_selection(Edit& edit, Axis axis, double share) {
    const Edit start = edit;
    const auto mark = [&](const Box& box) { return along(lerp(box.min, box.max, share), axis); };
    std::vector<Thing> things = things_in(start);
    Box all;
    for (const Thing& thing : things) all.add(thing.bounds);
    for (Thing& thing : things) thing.move = step_along(axis, mark(all) - mark(thing.bounds));
    move_things(edit, start, things);
}

void distribute_selection(Edit& edit, Axis axis) {
    const Edit start = edit;
    std::vector<Thing> things = things_in(start);
    if (things.size() < 3) return;
    std::stable_sort(things.begin(), things.end(), [&](const Thing& a, const Thing& b) {
        return along(a.bounds.centre(), axis) < along(b.bounds.centre(), axis);
    });
    double at = along(things.front().bounds.min, axis);
    double free = along(things.back().bounds.max, axis) - at;
    for (const Thing& thing : things) free -= along(thing.bounds.size(), axis);
    for (Thing& thing : things) {
        thing.move = step_along(axis, at - along(thing.bounds.min, axis));
        at += along(thing.bounds.size(), axis) + free / static_cast<double>(things.size() - 1);
    }
    move_things(edit, start, things);
}

}  // namespace apsis
