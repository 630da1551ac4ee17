#pragma once

#include "core/solver/rehearsal.h"

namespace apsis {

/// Hill climbing, for what a walk cannot replace: it makes one small edit to the inputs after the first `kept_ticks`,
/// plays them, and keeps the edit if they still meet the quest and are tidier. It stops when the budget is spent.
Replay polished(const RouteWork& work, const Replay& route, int kept_ticks);

}  // namespace apsis
