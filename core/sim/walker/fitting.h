#pragma once

#include "core/sim/terrain/surroundings.h"
#include "core/sim/walker/walker.h"

/// Keeping a body out of the ground when something other than its own sweep has moved it, or the ground.
namespace apsis {

/// Ground that moves comes into a walker by no more than this many of its radii at a time, so it never passes the axis.
constexpr double shove_in_radii = 0.25;
/// A slanted face squeezes a body out sideways by more than it comes on. Past this many times as much, the body is
/// pinned.
constexpr double furthest_squeeze = 3;

/// In px. A prop may lean a little into a walker. The rigid bodies move it out again, and the ground must not give way.
constexpr double prop_lean = 1;

/// A place within `limit` of `start` at which `overlap_at(centre)` gives no contact. Nothing if the body is pinned.
template <class OverlapAt>
std::optional<Vec2> way_out(Vec2 start, double limit, OverlapAt overlap_at) {
    // A body that is not free after this many is being passed to and fro between faces.
    constexpr int most_pushes = 12;
    // The squared sine of the angle between two faces, under which they are parallel.
    constexpr double least_opening = 1e-6;
    Vec2 centre = start;
    Vec2 last_normal;
    for (int i = 0; i < most_pushes; ++i) {
        const std::optional<Contact> overlap = overlap_at(centre);
        if (!overlap) return centre;
        // Between two faces that oppose, leave the second by sliding along the first.
        const bool opposed = dot(overlap->normal, last_normal) < 0;
        const Vec2 way = opposed ? without(overlap->normal, last_normal) : overlap->normal;
        if (length_squared(way) < least_opening) break;
        centre += way * ((rest_gap - overlap->gap) / length_squared(way));
        if (distance(centre, start) > limit) break;
        last_normal = overlap->normal;
    }
    return std::nullopt;
}

/// Moves the body out of whatever it overlaps, by `limit` at most. If it is pinned, it stays and this returns false.
bool push_out(Capsule& body, const Surroundings& around, double limit);

/// Turns the body to a new up. Where there is no room for that, it draws in toward a ball, and stretches out again in
/// later calls. One that is thinner than its gait grows in the same way.
void turn_body(Capsule& body, Vec2 up, const Gait& gait, const Surroundings& around);

/// Makes a body no larger than its gait's, with its sole where it was.
void shrink_body(Capsule& body, const Gait& gait);

}  // namespace apsis
