#pragma once

#include <functional>

#include "core/solver/rehearsal.h"

namespace apsis {

/// A route that meets a quest, without its needless jumps and dashes, and made shorter and with fewer changes of input,
/// for as long as it still does. Its first `kept_ticks` stay as they are. The cost grows with the route's length.
Replay tidied(const RouteWork& work, const Replay& route, int kept_ticks = 0);

/// The same, for a caller that counts no steps.
Replay tidied(const CompiledLevel& compiled, const Replay& route, const std::function<bool()>& should_stop,
              const Quest& quest = {}, int kept_ticks = 0);

/// Each copy of a state rebuilds the props' physics, which a replay has to mark. Most routes do as well without that.
Replay without_resyncs(const RouteWork& work, const Replay& route, int kept_ticks = 0);

}  // namespace apsis
