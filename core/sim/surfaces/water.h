#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// The water that holds the point, or null. Where several do, the first by id counts.
const Water* water_at(const CompiledLevel& compiled, Vec2 point);

/// Whether the player is too deep to leap out.
bool is_head_under_water(const CompiledLevel& compiled, const Capsule& body);

/// A walker's velocity after one tick in the water, toward `wanted`, at which it swims.
Vec2 swum(Vec2 velocity, Vec2 wanted, Vec2 pull, const Water& water);

/// What water does to a prop.
struct Immersion {
    double lift = 0;      ///< In its own weights.
    double drag = 0;      ///< Per second.
    bool floats = false;  ///< It is in water that can bear it.
};

Immersion immersion_of(const CompiledLevel& compiled, const PropShape& shape, const PropState& prop);

}  // namespace apsis
