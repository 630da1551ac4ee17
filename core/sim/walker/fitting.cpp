#include "core/sim/walker/fitting.h"

#include <algorithm>

namespace apsis {
namespace {

std::optional<Contact> deepest_overlap(const Capsule& body, const Surroundings& around) {
    // In px. A body that is nearer to the ground than this has been moved into it.
    constexpr double least_gap = rest_gap / 4;
    std::optional<Contact> deepest;
    around.touching(body, least_gap, [&](Contact contact) {
        if (contact.prop != no_prop) contact.gap += prop_lean;
        if (contact.gap > least_gap) return;
        if (!deepest || contact.gap < deepest->gap) deepest = contact;
    });
    return deepest;
}

/// Makes the body a little thicker, about its sole, if there is room.
void thicken(Capsule& body, const Gait& gait, const Surroundings& around) {
    Capsule thicker = body;
    thicker.radius = std::min(body.radius + body.radius / 4, gait.radius);
    const double growth = thicker.radius - body.radius;
    thicker.centre += body.up * growth;
    const bool fits = push_out(thicker, around, 2 * growth + rest_gap);
    if (fits) body = thicker;
}

}  // namespace

bool push_out(Capsule& body, const Surroundings& around, double limit) {
    if (!deepest_overlap(body, around)) return true;  // As it nearly always is.
    const auto overlap_at = [&](Vec2 centre) {
        return deepest_overlap({centre, body.up, body.half_axis, body.radius}, around);
    };
    const std::optional<Vec2> clear = way_out(body.centre, limit, overlap_at);
    if (clear) body.centre = *clear;
    return clear.has_value();
}

void turn_body(Capsule& body, Vec2 up, const Gait& gait, const Surroundings& around) {
    if (body.radius < gait.radius) thicken(body, gait, around);

    // The axis must never cross an edge, or the way out would be unknown; so its ends move half a radius at a time.
    const double stride = body.radius / 2;
    const bool is_stretched = body.half_axis == gait.half_axis;
    if (is_stretched && distance(up, body.up) * gait.half_axis <= stride) {
        Capsule turned{body.centre, up, gait.half_axis, body.radius};
        const bool fits = push_out(turned, around, body.radius);
        if (fits) {
            body = turned;
            return;
        }
    }
    if (up != body.up) body.half_axis = 0;
    body.up = up;

    // It grows by as much as fits, found to a sixteenth of a stride.
    const double least_growth = stride / 16;
    double growth = stride;
    while (body.half_axis < gait.half_axis && growth > least_growth) {
        Capsule grown = body;
        grown.half_axis = std::min(body.half_axis + growth, gait.half_axis);
        const bool fits = push_out(grown, around, 2 * growth + rest_gap);
        if (fits) {
            body = grown;
        } else {
            growth /= 2;
        }
    }
}

void shrink_body(Capsule& body, const Gait& gait) {
    const double half_axis = std::min(body.half_axis, gait.half_axis);
    const double radius = std::min(body.radius, gait.radius);
    const double drop = body.half_axis + body.radius - (half_axis + radius);
    body = {body.centre - body.up * drop, body.up, half_axis, radius};
}

}  // namespace apsis
