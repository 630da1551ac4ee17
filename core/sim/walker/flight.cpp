#include "core/sim/walker/flight.h"

#include <algorithm>

#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

/// `v` without the part of it that goes into a face.
Vec2 slid(Vec2 v, Vec2 normal) {
    return v - normal * std::min(dot(v, normal), 0.0);
}

/// Moves the body aside, by `most` px at most, if that lets it go on its `way` past a corner. `nearest` is the point of
/// its axis that would pass nearest to that. Returns whether it did.
bool dodge_corner(Capsule& body, Vec2 nearest, Vec2 way, const Contact& corner, double most,
                  const Surroundings& around) {
    const Vec2 aside = without(nearest - corner.point, way);
    const double shift = body.radius - length(aside);
    if (!corner.corner || shift > most + length_noise || shift <= 0) return false;
    Capsule trial = body;
    const bool is_blocked = around.advance(trial, normalized(aside) * (shift + rest_gap)).has_value();
    if (is_blocked || around.sweep(trial, way * body.radius)) return false;
    body = trial;
    return true;
}

/// The same for a dash. One that comes down on a corner which can be stood on lands there.
bool dodge_in_dash(Capsule& body, Vec2 move, const Contact& corner, double most, const Gait& gait,
                   const Surroundings& around) {
    constexpr double least_descent = 0.3;  // The sine of 17°: more than a level dash dips by, round a planet.
    const Vec2 way = normalized(move);
    if (dot(way, body.up) < -least_descent && gait.stands_on(corner.normal, body.up)) return false;
    const Vec2 nearest = Segment{body.foot(), body.head()}.nearest(corner.point);
    return dodge_corner(body, nearest, way, corner, most, around);
}

/// What a walker lands on when its move has met that contact, if anything.
std::optional<Contact> landing_on(const Contact& contact, const Capsule& body, Vec2 move, const FlightRules& rules,
                                  const Gait& gait, const Surroundings& around) {
    if (gait.stands_on(contact.normal, body.up)) return rules.skims ? std::nullopt : std::optional(contact);
    if (dot(move, body.up) > 0) return std::nullopt;
    return sense_footing(body, gait, around).support;  // It may have dropped into a wedge.
}

bool goes_into(Vec2 v, Vec2 normal) {
    constexpr double rounding_noise = 1e-9;
    return dot(v, normal) < -rounding_noise;
}

}  // namespace

Flight fly(Walker& walker, Vec2 move, const FlightRules& rules, const Gait& gait, const Surroundings& around) {
    // In one tick. What is left of a move after so many is too short to matter.
    constexpr int most_hits = 6;
    Flight flight;
    Capsule& body = walker.body;
    Vec2 last_normal;
    double share_left = 1;
    bool may_dodge = true;
    for (int i = 0; i < most_hits; ++i) {
        const std::optional<Hit> hit = around.advance(body, move);
        if (!hit) break;
        flight.touched = true;
        move *= 1 - hit->share;
        share_left *= 1 - hit->share;
        if (rules.dashing && may_dodge) {
            may_dodge = false;
            const bool dodged = dodge_in_dash(body, move, hit->contact, rules.corner_correction, gait, around);
            if (dodged) continue;
        }

        walker.support = landing_on(hit->contact, body, move, rules, gait, around);
        if (walker.grounded()) {
            flight.share_left = share_left;
            break;
        }
        const Vec2 normal = hit->contact.normal;
        const bool bumps_head = rules.jumping && dot(move, body.up) > 0 && dot(normal, body.up) < 0;
        if (bumps_head && may_dodge) {
            may_dodge = false;
            const bool dodged = dodge_corner(body, body.centre, body.up, hit->contact, rules.corner_correction, around);
            if (dodged) continue;
        }
        if (bumps_head && is_ceiling(normal, body.up)) {
            flight.hit_ceiling = true;
            move = slid(move, -body.up);
            walker.velocity = slid(walker.velocity, -body.up);
        }
        move = slid(move, normal);
        if (!gait.stands_on(normal, body.up)) walker.velocity = slid(walker.velocity, normal);
        // In a plane, two faces that each turn it into the other leave nowhere to go.
        if (goes_into(walker.velocity, last_normal) && goes_into(move, last_normal)) {
            walker.velocity = {};
            break;
        }
        last_normal = normal;
    }
    return flight;
}

Vec2 heavier_in_fall(Vec2 velocity, Vec2 pull, double seconds, double fall_gravity) {
    if (pull == Vec2{}) return pull;
    const double seconds_to_top = -dot(velocity, pull) / length_squared(pull);
    const double rising_share = clamp01(seconds_to_top / seconds);
    return pull * (rising_share + (1 - rising_share) * fall_gravity);
}

Vec2 accelerated(Vec2 velocity, Vec2 pull, double seconds, double terminal_speed) {
    const Vec2 down = normalized(pull);
    const Vec2 faster = velocity + pull * seconds;
    return faster - down * std::max(dot(faster, down) - terminal_speed, 0.0);
}

}  // namespace apsis
