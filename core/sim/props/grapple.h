#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// What lies along a ray.
struct Sight {
    Vec2 end;  ///< Where it is stopped, or runs out.
    bool blocked = false;
    PropIndex prop = no_prop;
};

/// The nearest ground or prop along a ray. A held prop is not in the way.
Sight look_along(const CompiledLevel& compiled, const DynamicState& dynamic, Vec2 from, Vec2 ray);

/// The grapple's ray at that aim. Its `prop` is set only if that can be grabbed.
Sight grapple_sight(const CompiledLevel& compiled, const State& state, double aim);

/// Grabs or drops, on a press.
void work_grapple(const CompiledLevel& compiled, State& state, const Input& input);

/// Draws the held prop toward its place along the aim, with limited force.
void haul(const CompiledLevel& compiled, State& state, double aim);

/// Drops what is held, if anything.
void let_go(DynamicState& dynamic);

}  // namespace apsis
