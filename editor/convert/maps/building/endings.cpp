#include "editor/convert/maps/building/endings.h"

#include <algorithm>
#include "core/level/geometry.h"
#include "editor/convert/maps/building/wiring.h"

namespace apsis {
namespace {

/// In px. A start that is no further from a door has just come through it.
constexpr double doorstep = 16;

}  // namespace

bool end_at_lone_door(std::vector<Entity>& entities, const std::set<std::string>& doors) {
    if (std::ranges::any_of(entities, &Entity::is<Goal>)) return false;
    const auto spawn = std::ranges::find_if(entities, &Entity::is<Spawn>);
    const Names loose = loose_doors_in(entities);
    const std::set<std::string> loose_ids(loose.begin(), loose.end());
    std::vector<Entity*> ways_out;
    for (Entity& entity : entities) {
        if (!loose_ids.contains(entity.id)) continue;
        const TurnedBox box{entity.pose(), entity.as<Door>()->size / 2};
        if (spawn == entities.end() || box.distance_to(spawn->position) > doorstep) ways_out.push_back(&entity);
    }
    if (ways_out.size() != 1 || !doors.contains(ways_out.front()->id)) return false;
    Entity& exit = *ways_out.front();
    exit.kind = Goal{exit.as<Door>()->size};
    return true;
}

bool end_with_pickups(Level& level, LevelIds& ids) {
    const std::vector<const Entity*> pickups = level.entities().of(kinds_of<Pickup>);
    if (pickups.empty() || level.entities().first_of(kinds_of<Goal>)) return false;
    const Vec2 start = level.entities().first_of(kinds_of<Spawn>)->position;
    const Entity& furthest = **std::ranges::max_element(
        pickups, {}, [&](const Entity* pickup) { return distance(pickup->position, start); });
    const double side = 2 * furthest.as<Pickup>()->radius;
    level.put({.id = ids.unused("goal"),
               .kind = Goal{.size = {side, side}, .needs_pickups = true},
               .position = furthest.position,
               .layer = furthest.layer});
    return true;
}

}  // namespace apsis
