#include "editor/tools/pins.h"
#include "core/math/polygon.h"
#include "core/sim/step.h"
#include "editor/tools/picking.h"

namespace apsis {

Spot Spot::at(const Level& level, Vec2 point) {
    Spot spot{.world = point};
    double least = 4;
    for (const Entity& entity : level.entities()) {
        const bool bears =
            is_terrain(entity) || prop_of(entity) || entity.is<Platform>() || entity.is<Door>() || entity.is<Button>();
        if (!bears || !bounds_of(entity, level.settings()).grown(least).contains(point)) continue;
        for (const Points& ring : silhouette_of(entity, level)) {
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
    return on->pose().to_world(on->is<Well>() ? normalized(local) * pull_of(*on)->radius : local);
}

std::optional<PinnedArc> pin_of(ArcTracer& tracer, const Takeoff& takeoff) {
    const CompiledLevel& compiled = tracer.compiled();
    const std::optional<Contact> footing = initial_state(compiled, takeoff.at).player.support;
    if (!footing) return std::nullopt;
    PinnedArc pin{Spot::at(compiled.level, footing->point), takeoff.direction, takeoff.kind};
    if (const Arc arc = tracer.flight(takeoff); arc.end == Arc::End::lands)
        pin.landing = Spot::at(compiled.level, arc.last.support->point);
    return pin;
}

TracedPin traced(ArcTracer& tracer, const PinnedArc& pin) {
    const Level& level = tracer.compiled().level;
    const Vec2 from = pin.from.in(level);
    const std::optional<Vec2> place = tracer.standing_place(from, 64);
    TracedPin result{{place.value_or(from), pin.direction, pin.kind}, std::nullopt, true};
    if (!place) return result;
    const Arc& arc = result.arc.emplace(tracer.trace(result.takeoff));
    result.broken = arc.end != Arc::End::lands || (pin.landing && !tracer.walks_to(arc.last, pin.landing->in(level)));
    return result;
}

}  // namespace apsis
