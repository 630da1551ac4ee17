#include "core/sim/walker/fitting.h"

#include <algorithm>

namespace apsis {
namespace {

std::optional<Contact> deepest_overlap(const Capsule& body, const Surroundings& around) {
    std::optional<Contact> deepest;
    around.touching(body, skin / 4, [&](Contact contact) {
        // A prop may lean a little into a walker. The rigid bodies move it out again, and the ground must not give way.
        if (contact.prop != no_prop) contact.gap += 1;
        if (contact.gap > skin / 4) return;
        if (!deepest || contact.gap < deepest->gap) deepest = contact;
    });
    return deepest;
}

}  // namespace

bool push_out(Capsule& body, const Surroundings& around, double limit) {
    Capsule trial = body;
    Vec2 last_normal;
    for (int i = 0; i < 12; ++i) {
        const std::optional<Contact> overlap = deepest_overlap(trial, around);
        if (!overlap) {
            body = trial;
            return true;
        }
        // Between two faces that oppose, leave the second by sliding along the first.
        const bool opposed = dot(overlap->normal, last_normal) < 0;
        const Vec2 way = opposed ? without(overlap->normal, last_normal) : overlap->normal;
        if (length_squared(way) < 1e-6) return false;
        trial.centre += way * ((skin - overlap->gap) / length_squared(way));
        if (distance(trial.centre, body.centre) > limit) return false;
        last_normal = overlap->normal;
    }
    return false;
}

void turn_body(Capsule& body, Vec2 up, const Gait& gait, const Surroundings& around) {
    // The axis must never cross an edge, or the way out would be unknown; so its ends move half a radius at a time.
    const double stride = gait.radius / 2;
    Capsule trial{body.centre, up, gait.half_axis, gait.radius};
    if (body.half_axis == gait.half_axis && distance(up, body.up) * gait.half_axis <= stride &&
        push_out(trial, around, gait.radius)) {
        body = trial;
        return;
    }
    if (up != body.up) body.half_axis = 0;
    body.up = up;
    for (double growth = stride; body.half_axis < gait.half_axis && growth > stride / 16;) {
        trial = body;
        trial.half_axis = std::min(body.half_axis + growth, gait.half_axis);
        if (push_out(trial, around, 2 * growth + skin)) {
            body = trial;
        } else {
            growth /= 2;
        }
    }
}

}  // namespace apsis
