#include "core/sim/walker/flight.h"

#include <algorithm>

#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

Vec2 slid(Vec2 v, Vec2 normal) {
    return v - normal * std::min(dot(v, normal), 0.0);
}

bool dodge_corner(Capsule& body, const Contact& corner, double most, const Surroundings& around) {
    const Vec2 aside = without(body.centre - corner.point, body.up);
    const double shift = body.radius - length(aside);
    if (!corner.corner || shift > most + 1e-6 || shift <= 0) return false;
    Capsule trial = body;
    if (around.advance(trial, normalized(aside) * (shift + skin)) || around.sweep(trial, body.up * body.radius))
        return false;
    body = trial;
    return true;
}

}  // namespace

Flight fly(Walker& walker, Vec2 move, const FlightRules& rules, const Gait& gait, const Surroundings& around) {
    Flight flight;
    Capsule& body = walker.body;
    Vec2 last_normal;
    double share_left = 1;
    bool dodged = false;
    for (int i = 0; i < 6; ++i) {
        const std::optional<Hit> hit = around.advance(body, move);
        if (!hit) break;
        flight.touched = true;
        move *= 1 - hit->share;
        share_left *= 1 - hit->share;
        const Vec2 normal = hit->contact.normal;
        const bool level = gait.stands_on(normal, body.up);

        if (level ? !rules.skims : dot(move, body.up) <= 0) {
            walker.support = level ? hit->contact : sense_footing(body, gait, around).support;
            if (walker.support) {
                flight.share_left = share_left;
                break;
            }
        }
        if (rules.jumping && dot(move, body.up) > 0 && dot(normal, body.up) < 0) {
            if (!std::exchange(dodged, true) && dodge_corner(body, hit->contact, rules.corner_correction, around))
                continue;
            if (is_ceiling(normal, body.up)) {
                flight.hit_ceiling = true;
                move = slid(move, -body.up);
                walker.velocity = slid(walker.velocity, -body.up);
            }
        }
        move = slid(move, normal);
        if (!level) walker.velocity = slid(walker.velocity, normal);
        // In a plane, two faces that each turn it into the other leave nowhere to go.
        if (dot(walker.velocity, last_normal) < -1e-9 && dot(move, last_normal) < -1e-9) {
            walker.velocity = {};
            break;
        }
        last_normal = normal;
    }
    return flight;
}

Vec2 accelerated(Vec2 velocity, Vec2 pull, double seconds, double terminal_speed) {
    const Vec2 down = normalized(pull);
    const Vec2 faster = velocity + pull * seconds;
    return faster - down * std::max(dot(faster, down) - terminal_speed, 0.0);
}

}  // namespace apsis
