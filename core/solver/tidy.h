#pragma once

#include <functional>
#include "core/analysis/replay.h"
#include "core/sim/compiled_level.h"

namespace apsis {

/// A route that wins with no death, made shorter and with fewer changes of input, for as long as it still does.
Replay tidied(const CompiledLevel& compiled, const Replay& route, const std::function<bool()>& should_stop);

}  // namespace apsis
