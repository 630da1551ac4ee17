#pragma once

#include "core/sim/compiled_level.h"

/// On a planet a crate's flat base touches at one point. Left to the rigid bodies it would rock there without loss, and
/// a push would roll it over.
namespace apsis {

/// Terrain that curves away under a crate's base.
struct Seat {
    Vec2 normal;           ///< Toward the crate's centre.
    double curvature = 0;  ///< In radians a px, along the path of the crate's centre.
};

/// Nothing for a ball, and for a crate that is in the air or on flat ground.
std::optional<Seat> seat_of(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index);

/// How fast up turns across a prop, in radians a px. It is positive round a well, and zero in uniform gravity.
double gravity_curvature(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index);

/// Whether it moves so slowly, under the curved gravity of a planet, that it may be swaying in a stack.
bool may_sway(const CompiledLevel& compiled, const DynamicState& dynamic, PropIndex index);

/// Takes one tick's share from a crate's rocking, and leaves it the spin with which it slides round.
void damp_rocking(const PropShape& shape, PropState& crate, const Seat& seat);

/// Whether it lies nearly flat on a planet so large that it would rock faster than the ticks can follow.
bool would_chatter(const PropShape& shape, const PropState& crate, const Seat& seat);

/// Sets the spin that keeps a crate's base flat on its seat.
void hold_square(const PropShape& shape, PropState& crate, const Seat& seat);

}  // namespace apsis
