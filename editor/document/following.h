#pragma once

#include "core/level/level.h"

/// Taking children along when an edit moves, turns or resizes their parent.
namespace apsis {

/// Completes an edit that has changed some entities of `before`. Their own movers stay at their
/// centres, and their children keep their places on them, and their sizes. A position or an angle that the edit has set
/// itself is left, so nothing moves twice.
void bring_families_along(Level& level, const Level& before);

/// From the centre of something that stands to its foot.
double half_height_of(const Entity& entity, const Settings& settings);

/// The point by which it keeps its place on a parent: the foot of what stands, and otherwise its middle.
Vec2 foothold_of(const Entity& entity, const Settings& settings);

}  // namespace apsis
