#include "editor/tools/pins.h"

#include "core/level/geometry.h"
#include "core/math/polygon.h"

namespace apsis {

Spot Spot::at(const Level& level, Vec2 point) {
    constexpr double reach = 4;  // px: a contact lies on the ground, and a round silhouette a little outside it.
    const Settings& settings = level.settings();
    Spot spot{.world = point};
    double least = reach;
    for (const Entity& entity : level.entities()) {
        if (!can_be_stood_on(entity) || !bounds_of(entity, settings).grown(least).contains(point)) continue;
        for (const Points& ring : silhouette_of(entity, settings)) {
            const double away = distance(nearest_on_path(ring, true, point).point, point);
            if (away >= least) continue;
            least = away;
            spot = {entity.id, entity.pose().to_local(point), point};
        }
    }
    return spot;
}

Vec2 Spot::in(const Level& level) const {
    const Entity* on = entity.empty() ? nullptr : level.entities().find(entity);
    if (!on) return world;
    // On a planet, it stays on the surface when the radius changes.
    return on->pose().to_world(on->is<Well>() ? normalized(local) * pull_of(*on)->radius : local);
}

}  // namespace apsis
