#include "editor/tools/picking.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/math/offset.h"
#include "core/math/polygon.h"
#include "core/scene/wires.h"

namespace apsis {
namespace {

bool near_path(const Points& path, bool closed, Vec2 point, double within) {
    return !path.empty() && distance(nearest_on_path(path, closed, point).point, point) <= within;
}

bool is_under(const Entity& entity, const Level& level, Vec2 point, double slack) {
    if (const auto* wire = entity.as<Wire>()) {
        if (!reach_of(*wire, level).grown(2.5 * slack).contains(point)) return false;
        const WireRoute route = route_of(*wire, level);
        return std::any_of(route.strands.begin(), route.strands.end(), [&](const Points& strand) {
            return near_path(strand, false, point, slack) || distance(route.hub, point) <= 2.5 * slack;
        });
    }
    if (const auto* tiles = entity.as<Tiles>()) return !tiles->map.at(cell_at(in_cells(entity, *tiles, point))).empty();
    if (const auto* line = entity.as<LineWell>())
        return near_path(path_of(entity, *line), false, point, line->pull.radius + slack);
    // A room is taken by its edge or its label, and a bare well by its middle or its ring, since others lie in them.
    if (entity.is<Room>()) {
        const TurnedBox box = *box_of(entity);
        return near_path(box.outline(), true, point, 1.5 * slack) ||
               distance(box.pose.to_world(Vec2{0, -box.half.y}), point) <= 5 * slack;
    }
    if (entity.is<Well>() && !is_terrain(entity)) {
        const double away = distance(entity.position, point);
        const double radius = pull_of(entity)->radius;
        return away <= 0.35 * radius + 2 * slack || std::abs(away - radius) <= slack;
    }
    bool inside = false;
    for (const Points& ring : silhouette_of(entity, level)) {
        if (near_path(ring, true, point, slack)) return true;
        inside = inside != ring_contains(ring, point);
    }
    return inside;
}

}  // namespace

PointLists silhouette_of(const Entity& entity, const Level& level) {
    const Settings& settings = level.settings();
    PointLists rings;
    if (entity.is<Wire>()) return rings;
    if (const auto box = box_of(entity)) {
        rings = {box->outline()};
    } else if (const auto radius = radius_of(entity)) {
        rings = outline_around({&entity.position, 1}, *radius + (entity.is<Well>() ? 0 : 2));
    } else if (const auto* line = entity.as<LineWell>()) {
        rings = outline_around(path_of(entity, *line), line->pull.radius);
    } else if (const auto* solid = entity.as<Solid>()) {
        rings = rings_of(entity, *solid);
    } else if (const auto* tiles = entity.as<Tiles>(); tiles && !tiles->map.tiles().empty()) {
        rings = polygon_rings(entity, settings);
        if (rings.empty()) rings = {box_of(entity, *tiles, tiles->map.bounds()).outline()};
    } else if (const auto* ground = entity.as<Ground>()) {
        if (const Sprite* sprite = settings.find_sprite(ground->sprite)) {
            const SpritePlacement placement(entity, *ground, *sprite);
            rings = rings_of(placement, *sprite);
            if (rings.empty()) rings = {placement.frame().outline()};
        }
    } else if (entity.is<Spawn>()) {
        rings = {TurnedBox{entity.pose(), {settings.player.radius + 2, settings.player.height / 2 + 1}}.outline()};
    }
    return rings.empty() ? PointLists{TurnedBox{entity.pose(), {16, 16}}.outline()} : rings;
}

std::vector<EntityKey> entities_at(const Editing& editing, const Pointer& pointer) {
    const Level& level = editing.document.level();
    const Stage& stage = editing.stage();
    const double slack = 4 * pointer.pixel;
    std::vector<const Entity*> under = stage.within(Box::around(pointer.at, 5 * slack), editing.view_centre);
    std::reverse(under.begin(), under.end());
    // A wire lies over the ground, but under the buttons and doors at its ends, which are small.
    const auto large = std::stable_partition(under.begin(), under.end(), [](const Entity* e) {
        return !is_terrain(*e) && !is_gravity_source(*e) && !e->is<Decor>() && !e->is<Tiles>() && !e->is<Trigger>();
    });
    const std::vector<const Entity*> wires = stage.wires();
    under.insert(large, wires.begin(), wires.end());

    std::vector<EntityKey> keys;
    for (const Entity* entity : under) {
        if (editing.can_touch(*entity) && is_under(*entity, level, pointer.at - editing.shift_of(*entity), slack))
            keys.push_back(entity->key());
    }
    return keys;
}

const Entity* entity_at(const Editing& editing, const Pointer& pointer, bool (*wanted)(const Entity&)) {
    for (const EntityKey& key : entities_at(editing, pointer)) {
        const Entity* entity = editing.document.level().entities().find(key);
        if (wanted(*entity)) return entity;
    }
    return nullptr;
}

Selection entities_in(const Editing& editing, const Box& box) {
    const Level& level = editing.document.level();
    const Stage& stage = editing.stage();
    Selection found;
    Selection touched_ground;
    for (const Entity* placed : stage.within(box, editing.view_centre)) {
        if (!editing.can_touch(*placed)) continue;
        const std::optional<Entity> seen =
            editing.shift_of(*placed) == Vec2{} ? std::nullopt : std::optional(editing.as_seen(*placed));
        const Entity* entity = seen ? &*seen : placed;
        const Box bounds = bounds_of(*entity, level.settings());
        const bool enclosed = box.contains(bounds.min) && box.contains(bounds.max);
        const auto reached = [&] { return is_under(*entity, level, box.nearest(bounds.centre()), 0); };
        if (enclosed || (!entity->is<GravityZone>() && !entity->is<Decor>() && !entity->is<Tiles>() && reached()))
            (enclosed || !is_terrain(*entity) ? found : touched_ground).insert(entity->key());
    }
    for (const Entity* wire : stage.wires()) {
        if (editing.can_touch(*wire) && box.contains(route_of(*wire->as<Wire>(), level).hub)) found.insert(wire->key());
    }
    if (std::ranges::all_of(found, [&](const EntityKey& key) { return is_terrain(*level.entities().find(key)); }))
        found.merge(touched_ground);
    return found;
}

Selection with_groups(const Editing& editing, Selection selection) {
    const Level& level = editing.document.level();
    selection = with_groups(level, std::move(selection));
    editing.drop_untouchable(selection);
    return selection;
}

}  // namespace apsis
