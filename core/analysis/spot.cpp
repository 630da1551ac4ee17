#include "core/analysis/spot.h"

#include "core/analysis/mount.h"
#include "core/level/geometry.h"
#include "core/math/polygon.h"

namespace apsis {

Spot Spot::under(const CompiledLevel& compiled, const DynamicState& dynamic, const Contact& footing) {
    constexpr double reach = 4;  // px: a contact lies on the ground, and a round silhouette a little outside it.
    const Settings& settings = compiled.level.settings();
    const Mount mount = Mount::under(dynamic, footing);
    const Vec2 point = mount.shift(dynamic).unmoved(footing.point);
    Spot spot{.world = point};
    double least = reach;
    for (const Entity& entity : compiled.level.entities()) {
        // A ladder's top and a one-way tile are ground that lies on no outline, and they are carried all the same.
        const bool bears_unseen = mount.frame != no_frame && (entity.is<Ladder>() || entity.is<Tiles>());
        if (!can_be_stood_on(entity) && !bears_unseen) continue;
        if (!bounds_of(entity, settings).grown(least).contains(point) || Mount::of(compiled, entity) != mount) continue;

        const Spot on_entity{entity.id, entity.pose().to_local(point), point};
        if (bears_unseen && spot.entity.empty()) spot = on_entity;
        for (const Points& ring : silhouette_of(entity, settings)) {
            const double away = distance(nearest_on_path(ring, true, point).point, point);
            if (away >= least) continue;
            least = away;
            spot = on_entity;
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
