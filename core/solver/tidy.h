#pragma once

#include <functional>
#include "core/analysis/replay.h"
#include "core/sim/compiled_level.h"
#include "core/solver/quest.h"

namespace apsis {

/// A route that meets a quest, made shorter and with fewer changes of input, for as long as it still does. Its first
/// `kept_ticks` stay as they are.
Replay tidied(const CompiledLevel& compiled, const Replay& route, const std::function<bool()>& should_stop,
              const Quest& quest = {}, int kept_ticks = 0);

}  // namespace apsis
