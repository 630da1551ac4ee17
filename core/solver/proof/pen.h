#pragma once

#include "core/solver/proof/prospects.h"

namespace apsis {

/// Whether an enemy might die in a run in which the player uses no teleport. It can be shot, be crushed by what moves,
/// or leave the bounds. It is safe only in a *pen*: an unbroken ring of fixed ground and shut doors, inside the bounds
/// and clear of platforms and of all the ground and gravity that is carried, which keeps out a player who might have
/// the right gun.
///
/// A flood cannot show that, since a shot goes through a crack that is narrower than any of its cells.
bool might_die(const CompiledLevel& compiled, const State& start, int enemy, const Prospects& prospects);

}  // namespace apsis
