#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// A ladder that holds the point, or null.
const Landmark* ladder_at(const CompiledLevel& compiled, const Frames& frames, Vec2 point);

/// The normal of whichever of the box's sides faces most nearly that way.
Vec2 side_toward(const TurnedBox& box, Vec2 way);

/// One-way ground on a ladder, at rest, unless another goes on from it. A ladder's top is the side that faces against
/// the gravity at its middle, with every source on, or else its own.
std::optional<Edge> top_of_ladder(const CompiledLevel& compiled, const Landmark& ladder);

}  // namespace apsis
