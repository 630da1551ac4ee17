#pragma once

#include "core/sim/compiled_level.h"
#include "core/sim/walker/flight.h"

/// A walker's up is set by one source, but in the air it is moved by the sum of all. Where the two disagree, as between
/// near planets, the sum can press it by the head against ground that it cannot stand on. A walker that has hung so for
/// a moment takes the strongest source for its own, however small that one's lead, and falls by it alone until it
/// lands.
namespace apsis {

/// Counts a tick of flight, which began at `velocity_before`.
void note_hanging(Walker& walker, const Flight& flight, Vec2 velocity_before);

/// The gravity that a walker feels at a point.
GravitySample gravity_on(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker, Vec2 point);

/// Takes its source and its weight from the gravity where it is. Its velocity in the world is kept.
void take_source(const CompiledLevel& compiled, const DynamicState& dynamic, Walker& walker,
                 const GravitySample& gravity);

}  // namespace apsis
