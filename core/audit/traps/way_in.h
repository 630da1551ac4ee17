#pragma once

#include "core/audit/traps/dead_end.h"

namespace apsis {

/// A way into a dead end that is plain to watch, and ends at rest. `way` is how a survey first got to `end`, which may
/// be by any detour. The state that the plain way ends in is like that one, but not the same.
Replay plain_way_in(Guide& guide, const DeadEnd& dead_end, const Replay& way, const State& end, Budget& budget);

}  // namespace apsis
