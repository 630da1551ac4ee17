#pragma once

#include "editor/jobs/job.h"
#include "editor/state/solver_answer.h"

/// What the jobs that search a level have in common.
namespace apsis {

/// What a search in the background may take up, beside the editor itself.
constexpr std::size_t background_search_bytes = std::size_t{256} << 20U;

/// Every core but one, which is left for the window.
int background_search_threads();

/// The flag must outlive it.
Interrupt interrupt_on(const Worker::Stop& stop);

/// With the trail of its route, if it has one.
SolverAnswer answer_of(const CompiledLevel& compiled, const Solution& solution);

}  // namespace apsis
