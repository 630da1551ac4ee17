#include "core/sim/walker/foot_sensor.h"

namespace apsis {

Footing sense_footing(const Capsule& body, const Gait& gait, const Surroundings& around, double gap) {
    // A face wins over a corner that is as near, so that a foot which only rests against a step is not on it.
    const auto remoteness = [](const Contact& contact) { return contact.gap + (contact.corner ? skin : 0); };
    Footing footing;
    std::optional<Contact> left;
    std::optional<Contact> right;
    around.touching(body, gap, [&](const Contact& contact) {
        if (gait.stands_on(contact.normal, body.up)) {
            ++footing.count;
            if (!footing.support || remoteness(contact) < remoteness(*footing.support)) footing.support = contact;
        } else if (contact.gap <= touch_gap) {
            std::optional<Contact>& side = cross(body.up, contact.normal) > 0 ? left : right;
            if (!side || dot(contact.normal, body.up) > dot(side->normal, body.up)) side = contact;
        }
    });
    // The two faces hold it up if up lies between their normals.
    if (!footing.support && left && right && cross(right->normal, left->normal) > 1e-6) {
        return {1, Contact{skin, body.up, lerp(left->point, right->point, 0.5), false, left->slider, left->prop}};
    }
    return footing;
}

std::optional<Contact> snap_to_ground(Capsule& body, const Gait& gait, const Surroundings& around, double gap) {
    std::optional<Contact> support = sense_footing(body, gait, around, gap).support;
    if (!support || support->gap <= skin + 1e-7) return support;
    if (around.advance(body, support->normal * (skin - support->gap))) return sense_footing(body, gait, around).support;
    support->gap = skin;
    return support;
}

}  // namespace apsis
