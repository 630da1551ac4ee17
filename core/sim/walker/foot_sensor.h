#pragma once

#include "core/sim/terrain/surroundings.h"
#include "core/sim/walker/walker.h"

namespace apsis {

/// The gap within which the foot touches.
constexpr double touch_gap = 3 * rest_gap;

/// The gap by which to choose what is stood on. Of two pieces that lie flush, the one with a material is the nearer.
double gap_for_footing(const Contact& contact);

struct Footing {
    int count = 0;                   ///< How many supports it feels. A wedge is one.
    std::optional<Contact> support;  ///< The nearest.
};

/// Whether the contact is with what is a prop's side under that prop's own gravity. On a small planet such a side leans
/// away from the walker like a slope, but it is there to be pushed and not climbed.
bool is_prop_side(const Contact& contact, const Gait& gait, const Surroundings& around);

/// What could be stood on within `gap` of the body. Two steep faces that it is wedged between count as level ground.
Footing sense_footing(const Capsule& body, const Gait& gait, const Surroundings& around, double gap = touch_gap);

/// Draws the body down onto the nearest support within `gap`, and returns it.
std::optional<Contact> snap_to_ground(Capsule& body, const Gait& gait, const Surroundings& around, double gap);

}  // namespace apsis
