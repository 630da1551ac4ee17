#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// The water that holds the point, or null. Where several do, the first by id counts.
const Landmark* pool_at(const CompiledLevel& compiled, const Frames& frames, Vec2 point);

inline const Water& water_of(const Landmark& pool) {
    return *pool.entity->as<Water>();
}

/// Whether the player is too deep to leap out.
bool is_head_under_water(const CompiledLevel& compiled, const Frames& frames, const Capsule& body);

/// A walker's velocity after one tick in the pool, toward `wanted`, at which it swims through the water.
Vec2 swum(const CompiledLevel& compiled, const DynamicState& dynamic, const Walker& walker, Vec2 wanted, Vec2 pull,
          const Landmark& pool);

/// What water does to a prop.
struct Immersion {
    double lift = 0;      ///< In its own weights.
    double drag = 0;      ///< Per second.
    bool floats = false;  ///< It is in water that can bear it.
};

Immersion immersion_of(const CompiledLevel& compiled, const Frames& frames, const PropShape& shape,
                       const PropState& prop);

}  // namespace apsis
