#pragma once

#include <optional>

#include "core/solver/moves/move_runner.h"

namespace apsis {

/// Grabs each prop that is in sight; or, if one is held, sets it down on each side.
void try_grapple_moves(const CompiledLevel& compiled, const State& from, const TryMove& try_move);

/// Shoots at each enemy that is near, with the gun that kills it. One that is a key is also shot from afar, and from
/// a jump.
void try_gun_moves(const CompiledLevel& compiled, const State& from, const TryMove& try_move);

/// An aim at which the grapple would take the prop.
std::optional<double> aim_that_grabs(const CompiledLevel& compiled, const State& from, PropIndex index);
/// Grabs at that aim, and waits for the prop to come in.
Move grab_move(double aim);

/// Swings the held prop round to a world angle, lets it go, and waits for it to settle.
Move set_down_move(double aim);
/// The same, to one side of the player.
Move set_down_beside(const PlayerState& player, double way);

}  // namespace apsis
