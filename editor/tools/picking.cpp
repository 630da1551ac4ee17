#include "editor/tools/picking.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "core/level/parts.h"
#include "core/math/polygon.h"
#include "core/scene/wires.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

/// How far a click may miss, in px of the interface; and how many times that for things that are harder to hit.
constexpr double click_slack = 4;
constexpr double border_slacks = 1.5;
constexpr double centre_slacks = 2;
constexpr double hub_slacks = 2.5;
constexpr double label_slacks = 5;

bool near_path(const Points& path, bool closed, Vec2 point, double within) {
    return !path.empty() && distance(nearest_on_path(path, closed, point).point, point) <= within;
}

bool is_in_silhouette(const Entity& entity, const Settings& settings, Vec2 point, double slack) {
    bool inside = false;
    for (const Points& ring : silhouette_of(entity, settings)) {
        if (near_path(ring, true, point, slack)) return true;
        if (ring_contains(ring, point)) inside = !inside;
    }
    return inside;
}

bool is_on_border(const TurnedBox& box, Vec2 point, double slack) {
    const Vec2 label = box.pose.to_world(Vec2{0, -box.half.y});
    return near_path(box.outline(), true, point, border_slacks * slack) ||
           distance(label, point) <= label_slacks * slack;
}

bool is_on_centre_or_ring(Vec2 centre, double radius, Vec2 point, double slack) {
    constexpr double centre_share = 0.35;  // Of the radius: a little more than the innermost ring that is drawn.
    const double away = distance(centre, point);
    return away <= centre_share * radius + centre_slacks * slack || std::abs(away - radius) <= slack;
}

bool is_on_strands(const Wire& wire, const Level& level, Vec2 point, double slack) {
    if (!reach_of(wire, level).grown(hub_slacks * slack).contains(point)) return false;
    const WireRoute route = route_of(wire, level);
    if (route.strands.empty()) return false;
    if (distance(route.hub, point) <= hub_slacks * slack) return true;
    return std::ranges::any_of(route.strands,
                               [&](const Points& strand) { return near_path(strand, false, point, slack); });
}

bool is_on_a_tile(const Entity& entity, Vec2 point) {
    const Tiles& tiles = *entity.as<Tiles>();
    return !tiles.map.at(cell_at(in_cells(entity, tiles, point))).empty();
}

bool is_under(const Entity& entity, const Level& level, Vec2 point, double slack) {
    switch (info_of(entity.kind).pick_shape.of(entity)) {
        case PickShape::border: return is_on_border(*box_of(entity), point, slack);
        case PickShape::centre_and_ring: return is_on_centre_or_ring(entity.position, *radius_of(entity), point, slack);
        case PickShape::thick_path: return near_path(path_of(entity), false, point, pull_of(entity)->radius + slack);
        case PickShape::cells: return is_on_a_tile(entity, point);
        case PickShape::strands: return is_on_strands(*entity.as<Wire>(), level, point, slack);
        case PickShape::parts: return false;
        case PickShape::silhouette: break;
    }
    return is_in_silhouette(entity, level.settings(), point, slack);
}

enum class Boxed { not_at_all, partly, wholly };

Boxed how_boxed(const Entity& entity, const Level& level, const Box& box) {
    const Box bounds = bounds_of(entity, level.settings());
    if (box.contains(bounds.min) && box.contains(bounds.max)) return Boxed::wholly;
    if (info_of(entity.kind).must_be_enclosed) return Boxed::not_at_all;
    return is_under(entity, level, box.nearest(bounds.centre()), 0) ? Boxed::partly : Boxed::not_at_all;
}

/// Front first.
std::vector<const Entity*> things_at(const Editing& editing, const Pointer& pointer) {
    const Level& level = editing.document.shown();
    const Stage& stage = editing.stage();
    const double slack = click_slack * pointer.pixel;
    std::vector<const Entity*> near = stage.within(Box::around(pointer.at, label_slacks * slack), editing.view_centre);
    std::reverse(near.begin(), near.end());
    // A wire lies over the ground, but under the buttons and doors at its ends, which are small.
    const auto first_backdrop = std::stable_partition(
        near.begin(), near.end(), [](const Entity* entity) { return !info_of(entity->kind).is_backdrop; });
    const std::vector<const Entity*> wires = stage.wires();
    near.insert(first_backdrop, wires.begin(), wires.end());
    // A mover most often lies on what it moves, and that is what a click is meant for.
    std::ranges::stable_partition(near, [](const Entity* entity) { return !entity->is<Mover>(); });

    std::vector<const Entity*> under;
    for (const Entity* entity : near) {
        if (editing.can_touch(*entity) && is_under(*entity, level, pointer.at - editing.shift_of(*entity), slack))
            under.push_back(entity);
    }
    return under;
}

/// What a selection takes in its place: a part's instance, and anything else itself.
EntityKey whole_of(const Entity& entity) {
    return entity.is_part ? EntityKey{instance_id_in(entity.id)} : entity.key();
}

/// Whether a part of the instance is selected, so that its parts are being worked on.
bool is_entered(const Document& document, const EntityKey& instance) {
    if (document.selection().empty()) return false;
    const Entity* first = document.shown().entities().find(*document.selection().begin());
    return first && first->is_part && whole_of(*first) == instance;
}

}  // namespace

std::vector<EntityKey> entities_at(const Editing& editing, const Pointer& pointer) {
    std::vector<EntityKey> keys;
    for (const Entity* entity : things_at(editing, pointer)) {
        const EntityKey whole = whole_of(*entity);
        const bool stands_for_part = entity->is_part && !is_entered(editing.document, whole) &&
                                     editing.can_touch(*editing.document.shown().entities().find(whole));
        if (stands_for_part && std::ranges::count(keys, whole) == 0) keys.push_back(whole);
        keys.push_back(entity->key());
    }
    return keys;
}

const Entity* entity_at(const Editing& editing, const Pointer& pointer, bool (*wanted)(const Entity&)) {
    for (const Entity* entity : things_at(editing, pointer)) {
        if (wanted(*entity)) return editing.document.shown().entities().find(entity->key());
    }
    return nullptr;
}

Selection entities_in(const Editing& editing, const Box& box) {
    const Level& level = editing.document.shown();
    const Stage& stage = editing.stage();
    Selection found;
    Selection touched_ground;
    for (const Entity* entity : stage.within(box, editing.view_centre)) {
        if (!editing.can_touch(*entity)) continue;
        const Boxed boxed = how_boxed(*entity, level, box.moved(-editing.shift_of(*entity)));
        if (boxed == Boxed::partly && is_terrain(*entity)) {
            touched_ground.insert(entity->key());
        } else if (boxed != Boxed::not_at_all) {
            found.insert(entity->key());
        }
    }
    for (const Entity* wire : stage.wires()) {
        if (editing.can_touch(*wire) && box.contains(route_of(*wire->as<Wire>(), level).hub)) found.insert(wire->key());
    }
    if (std::ranges::all_of(found, [&](const EntityKey& key) { return is_terrain(*level.entities().find(key)); }))
        found.merge(touched_ground);
    if (level.settings().prefabs.empty()) return found;
    Selection wholes;
    for (const Entity* entity : entities_of(level, found)) wholes.insert(whole_of(*entity));
    return wholes;
}

Selection with_groups(const Editing& editing, Selection selection) {
    const Level& level = editing.document.shown();
    selection = with_groups(level, std::move(selection));
    editing.drop_untouchable(selection);
    return selection;
}

}  // namespace apsis
