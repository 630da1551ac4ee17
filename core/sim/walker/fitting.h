#pragma once

#include "core/sim/terrain/surroundings.h"
#include "core/sim/walker/walker.h"

/// Keeping a body out of the ground when something other than its own sweep has moved it, or the ground.
namespace apsis {

/// Moves the body out of whatever it overlaps, by `limit` at most. If it is pinned, it stays and this returns false.
bool push_out(Capsule& body, const Surroundings& around, double limit);

/// Turns the body to a new up. Where there is no room for that, it draws in toward a ball, and stretches out again in
/// later calls. One that is thinner than its gait grows in the same way.
void turn_body(Capsule& body, Vec2 up, const Gait& gait, const Surroundings& around);

/// Makes a body no larger than its gait's, with its sole where it was.
void shrink_body(Capsule& body, const Gait& gait);

}  // namespace apsis
