#include "editor/document/transforms.h"

#include <algorithm>
#include <map>

#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

template <class Change>
void change_selection(Edit& edit, Change change) {
    change_entities(edit.level, with_contents_of_rooms(edit.level, edit.selection), [&](Entity& entity) {
        if (has_place(entity)) change(entity);
    });
}

/// What is lined up as one: an entity, or a group.
struct Thing {
    std::vector<EntityKey> members;  ///< With what is in its rooms and not selected.
    Box bounds;
};

std::vector<Thing> things_in(const Edit& edit) {
    std::vector<Thing> things;
    std::map<const Entity*, std::size_t> of_rooms;
    std::map<std::string, std::size_t> groups;
    for (const EntityKey& key : edit.selection) {
        const Entity* entity = edit.level.entities().find(key);
        if (!entity || !has_place(*entity)) continue;
        std::size_t place = things.size();
        if (!entity->group.empty()) {
            groups.try_emplace(entity->group, place);
            place = groups[entity->group];
        }
        if (place == things.size()) things.emplace_back();
        things[place].members.push_back(key);
        things[place].bounds.add(bounds_of(*entity, edit.level.settings()));
        if (entity->is<Room>()) of_rooms[entity] = place;
    }
    visit_contents_of_rooms(edit.level, edit.selection, [&](const Entity& room, const Entity& inside) {
        if (!edit.selection.contains(inside.key())) things[of_rooms.at(&room)].members.push_back(inside.key());
    });
    return things;
}

double along(Vec2 v, Axis axis) {
    return axis == Axis::x ? v.x : v.y;
}

/// Moves from where things were in `start`, so that a room never takes along what another has just brought into it.
void shift(Edit& edit, const Edit& start, const Thing& thing, Axis axis, double by) {
    for (const EntityKey& key : thing.members) {
        const Vec2 to = start.level.entities().find(key)->position + (axis == Axis::x ? Vec2{by, 0} : Vec2{0, by});
        change_entity(edit.level, key, [&](Entity& entity) { entity.position = tidy(to); });
    }
}

}  // namespace

Box bounds_of(const Level& level, const Selection& selection) {
    Box box;
    for (const Entity* entity : entities_of(level, selection)) box.add(bounds_of(*entity, level.settings()));
    return box;
}

void rotate_selection(Edit& edit, Vec2 pivot, double degrees) {
    if (degrees == 0) return;
    change_selection(edit, [&](Entity& entity) { turn_about(entity, pivot, degrees); });
}

void scale_selection(Edit& edit, Vec2 pivot, Vec2 factor) {
    if (factor == Vec2{1, 1}) return;
    change_selection(edit, [&](Entity& entity) { scale_about(entity, pivot, factor); });
}

void flip_selection(Edit& edit, Axis axis) {
    const Vec2 centre = bounds_of(edit.level, edit.selection).centre();
    const Settings settings = edit.level.settings();
    change_selection(edit, [&](Entity& entity) { flip_about(entity, centre, axis, settings); });
}

void align_selection(Edit& edit, Axis axis, double share) {
    const Edit start = edit;
    const auto mark = [&](const Box& box) { return along(lerp(box.min, box.max, share), axis); };
    const double wanted = mark(bounds_of(edit.level, edit.selection));
    for (const Thing& thing : things_in(start)) shift(edit, start, thing, axis, wanted - mark(thing.bounds));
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
    for (const Thing& thing : things) {
        shift(edit, start, thing, axis, at - along(thing.bounds.min, axis));
        at += along(thing.bounds.size(), axis) + free / static_cast<double>(things.size() - 1);
    }
}

}  // namespace apsis
