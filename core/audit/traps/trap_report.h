#pragma once

#include "core/audit/traps/dead_end.h"

/// What the designer is told of a dead end.
namespace apsis {

/// `way_in` leads from the spawn to the root of the failed search.
Trap trap_of(const CompiledLevel& compiled, const DeadEnd& dead_end, const SearchTree& failed, const Replay& way_in);

/// Whether the designer has marked as a trap what is to blame, or something that the player or the stuck prop is on, in
/// or beside in that state.
bool is_meant(const CompiledLevel& compiled, const DeadEnd& dead_end, const State& state);

}  // namespace apsis
