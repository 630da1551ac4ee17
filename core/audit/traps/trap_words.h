#pragma once

#include "core/audit/traps/trap.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// A door that was open as the level began, and that a wire from a switch holds shut in a state. Null if there is none.
const Entity* door_shut_by(const CompiledLevel& compiled, const State& state, const Entity& giver);

/// Gives a trap its title and its reason, from its cause. The state is in it, and only a plain place has no culprit.
void put_into_words(Trap& trap, const CompiledLevel& compiled, const State& state, const Entity* culprit);

}  // namespace apsis
