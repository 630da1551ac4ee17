#include "core/sim/walker/foot_sensor.h"

namespace apsis {
namespace {

/// Keeps the less steep of two faces on one side of the foot.
void keep_flatter(std::optional<Contact>& kept, const Contact& face, Vec2 up) {
    if (!kept || dot(face.normal, up) > dot(kept->normal, up)) kept = face;
}

/// Carries on a drop toward the ground that a wall has stopped, by sliding down the wall.
void slide_down_wall(Capsule& body, Vec2 ground_normal, Vec2 wall_normal, double drop, const Surroundings& around) {
    // The squared sine of 18°. Faces that meet at less would turn a short drop into a long slide.
    constexpr double least_opening = 0.1;
    const Vec2 down_the_wall = without(-ground_normal, wall_normal);
    const double opening = length_squared(down_the_wall);
    if (opening > least_opening) around.advance(body, down_the_wall * (drop / opening));
}

}  // namespace

double gap_for_footing(const Contact& contact) {
    // A face wins over a corner that is as near, so that a foot which only rests against a step is not on it.
    const double corner_handicap = contact.corner ? rest_gap : 0;
    const double material_lead = contact.material == plain_ground ? 0 : rest_gap / 4;
    return contact.gap + corner_handicap - material_lead;
}

bool is_prop_side(const Contact& contact, const Gait& gait, const Surroundings& around) {
    if (contact.prop == no_prop) return false;
    const Vec2 up = around.prop_up(contact.prop);
    return up != Vec2{} && !gait.stands_on(contact.normal, up);
}

Footing sense_footing(const Capsule& body, const Gait& gait, const Surroundings& around, double gap) {
    // A prop's side is stood on only when there is nothing else.
    const auto rank = [&](const Contact& contact) {
        return std::pair(is_prop_side(contact, gait, around), gap_for_footing(contact));
    };
    Footing footing;
    std::optional<Contact> left;
    std::optional<Contact> right;
    around.touching(body, gap, [&](const Contact& contact) {
        if (gait.stands_on(contact.normal, body.up)) {
            ++footing.count;
            if (!footing.support || rank(contact) < rank(*footing.support)) footing.support = contact;
        } else if (contact.gap <= touch_gap) {
            const bool is_on_left = cross(body.up, contact.normal) > 0;
            keep_flatter(is_on_left ? left : right, contact, body.up);
        }
    });
    if (footing.support || !left || !right) return footing;

    // The two faces hold it up if up lies between their normals. Parallel walls do not, whatever the rounding.
    constexpr double least_wedge_sine = 1e-6;
    if (cross(right->normal, left->normal) <= least_wedge_sine) return footing;
    return {1, Contact{rest_gap, body.up, lerp(left->point, right->point, 0.5), false, left->slider, left->prop,
                       left->material, left->frame}};
}

std::optional<Contact> snap_to_ground(Capsule& body, const Gait& gait, const Surroundings& around, double gap) {
    // In px. A body at rest is left exactly where it is.
    constexpr double rounding_noise = 1e-7;
    std::optional<Contact> support = sense_footing(body, gait, around, gap).support;
    if (!support || support->gap <= rest_gap + rounding_noise) return support;

    const double drop = support->gap - rest_gap;
    const std::optional<Hit> hit = around.advance(body, support->normal * -drop);
    if (!hit) {
        support->gap = rest_gap;
        return support;
    }
    const Contact& met = hit->contact;
    if (!gait.stands_on(met.normal, body.up) || is_prop_side(met, gait, around))
        slide_down_wall(body, support->normal, met.normal, drop * (1 - hit->share), around);
    return sense_footing(body, gait, around).support;
}

}  // namespace apsis
