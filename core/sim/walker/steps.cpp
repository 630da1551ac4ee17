#include "core/sim/walker/steps.h"

#include <algorithm>

#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

/// In px, so that a step of exactly `step_height` is taken in spite of the rest gap.
constexpr double height_slack = 0.1;

/// How far a point lies above the ground that is stood on, were that to go on straight.
double height_above(const Stance& stance, Vec2 point) {
    const Vec2 normal = stance.support.corner ? stance.body.up : stance.support.normal;
    return dot(point - stance.support.point, normal) / dot(stance.body.up, normal);
}

/// Where the body stands after dropping by `depth` px at most.
std::optional<Stance> lowered(Capsule body, double depth, const Gait& gait, const Surroundings& around) {
    const std::optional<Hit> ground = around.advance(body, body.up * -depth);
    if (!ground) return std::nullopt;
    const std::optional<Contact> support = sense_footing(body, gait, around).support;
    if (!support) return std::nullopt;
    return Stance{body, *support};
}

}  // namespace

bool is_high_step(const Stance& from, const Contact& corner, const Gait& gait, const Surroundings& around) {
    if (!corner.corner || height_above(from, corner.point) <= gait.step_height + height_slack) return false;
    return std::any_of(around.edges().begin(), around.edges().end(), [&](const Edge& edge) {
        const bool meets =
            distance(edge.line.a, corner.point) < rest_gap || distance(edge.line.b, corner.point) < rest_gap;
        const bool faces_walker = dot(edge.outward(), without(corner.normal, from.body.up)) > 0;
        return meets && faces_walker && !gait.stands_on(edge.outward(), from.body.up);
    });
}

std::optional<Stance> step_up(const Stance& from, Vec2 forward, const Gait& gait, const Surroundings& around) {
    Capsule lifted = from.body;
    around.advance(lifted, lifted.up * (gait.step_height + height_slack));
    const double lift = distance(lifted.centre, from.body.centre);
    const std::optional<Hit> wall = around.sweep(lifted, forward * gait.radius);
    const double room = wall ? wall->share : 1;

    // The least way forward that gives a footing. One at the very limit of the slope would be lost if up turned.
    constexpr double slope_margin = 0.1;  // Of the way from the steepest slope to level, by cosine.
    const double firm = gait.slope_cos + slope_margin * (1 - gait.slope_cos);
    constexpr int tries = 12;           // To a radius, which for the usual player is under a px each.
    constexpr double least_gain = 0.1;  // Of one of them. A wall that leaves less room makes a further try pointless.
    std::optional<Stance> found;
    for (int i = 1; i <= tries && (i - 1) < room * tries - least_gain; ++i) {
        const double share = std::min(static_cast<double>(i) / tries, room);
        const auto stance = lowered(lifted.moved(forward * (gait.radius * share)), lift + rest_gap, gait, around);
        if (!stance || height_above(from, stance->support.point) > gait.step_height + height_slack) continue;
        found = stance;
        if (dot(stance->support.normal, lifted.up) >= firm) break;
    }
    return found;
}

std::optional<Stance> step_down(const Stance& from, Vec2 forward, const Gait& gait, const Surroundings& around) {
    Capsule body = from.body;
    const Vec2 corner = from.support.point;
    const double clear = gait.radius + 2 * rest_gap - dot(body.centre - corner, forward);
    if (clear > 0) around.advance(body, forward * clear);

    // In radii. On any slope that goes on from the corner, the foot meets it no lower than this.
    constexpr double slope_drop = 0.31;
    const double deepest = std::max(gait.step_height, slope_drop * gait.radius) + height_slack;
    const std::optional<Stance> stance = lowered(body, deepest + gait.radius, gait, around);
    if (!stance || dot(corner - stance->support.point, body.up) > deepest) return std::nullopt;
    return stance;
}

}  // namespace apsis
