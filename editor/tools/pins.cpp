#include "editor/tools/pins.h"

#include "core/level/geometry.h"
#include "core/math/polygon.h"
#include "core/sim/step.h"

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

std::optional<PinnedArc> pin_of(ArcTracer& tracer, const Takeoff& takeoff) {
    const CompiledLevel& compiled = tracer.compiled();
    const std::optional<Contact> footing = initial_state(compiled, takeoff.at).player.support;
    if (!footing) return std::nullopt;
    PinnedArc pin{Spot::at(compiled.level, footing->point), takeoff.direction, takeoff.kind};
    const Arc arc = tracer.flight(takeoff);
    if (arc.end == Arc::End::lands) pin.landing = Spot::at(compiled.level, arc.last.support->point);
    return pin;
}

TracedPin traced(ArcTracer& tracer, const PinnedArc& pin) {
    constexpr double reach = 64;  // px that the ground under a pin may have moved.
    const Level& level = tracer.compiled().level;
    const Vec2 from = pin.from.in(level);
    const std::optional<Vec2> place = tracer.standing_place(from, reach);
    TracedPin result{{place.value_or(from), pin.direction, pin.kind}, std::nullopt, true};
    if (!place) return result;
    const Arc& arc = result.arc.emplace(tracer.trace(result.takeoff));
    result.broken = arc.end != Arc::End::lands || (pin.landing && !tracer.walks_to(arc.last, pin.landing->in(level)));
    return result;
}

}  // namespace apsis
