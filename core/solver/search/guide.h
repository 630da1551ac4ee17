#pragma once

#include "core/solver/objectives.h"
#include "core/solver/search/distances.h"
#include "core/solver/search/situation.h"

namespace apsis {

/// What all the searches of one level share, since it is dear to work out. They use it in turn, and never at once.
struct Guide {
    explicit Guide(const CompiledLevel& level)
        : compiled(level), objectives(level), wired_switches(level), distances(level) {}

    const CompiledLevel& compiled;
    const Objectives objectives;
    const WiredSwitches wired_switches;
    Distances distances;
};

}  // namespace apsis
