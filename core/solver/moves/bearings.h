#pragma once

#include <optional>

#include "core/sim/compiled_level.h"

/// Where things are to one who walks, and what lies ahead, under any gravity.
namespace apsis {

/// How far it is along the ground to a point, in px toward the right hand of one whose up is given. A point that is far
/// below may be round a planet, so there it is the whole distance.
double offset_along(Vec2 from, Vec2 up, Vec2 point);
inline double offset_from(const Capsule& body, Vec2 point) {
    return offset_along(body.centre, body.up, point);
}

inline Vec2 up_of(const PropState& prop) {
    return normalized(-prop.pull, screen_up);
}
/// Its half width and half height, as it lies.
Vec2 half_as_it_lies(const PropShape& shape, const PropState& prop);

/// The first ground along a ray. Props are not in its way.
std::optional<Contact> ground_along(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 from, Vec2 ray);

/// The prop or the wall that the player, who is on the ground, would walk into within so many px to its right.
std::optional<Contact> obstacle_ahead(const CompiledLevel& compiled, const State& state, double offset);

/// Whether a hazard, an enemy or deadly ground is at so many px to the player's right.
bool is_danger_ahead(const CompiledLevel& compiled, const State& state, double offset);

}  // namespace apsis
