#pragma once

#include <string>

#include "core/analysis/run.h"

namespace apsis {

/// One line of JSON for a tick, as `apsis simulate --trace` prints it.
std::string trace_line(const CompiledLevel& begun_on, const State& state);

/// The line of JSON that ends a run.
std::string summary_line(const CompiledLevel& compiled, const RunResult& run);

}  // namespace apsis
