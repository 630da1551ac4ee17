#pragma once

#include "apsis/simulation.h"

namespace apsis::game {

/// Which controls do anything at this moment of a run, of those that need a button. A power-up may change them.
struct Abilities {
    bool dash = false;
    bool grab = false;
    bool swap = false;

    bool operator==(const Abilities&) const = default;
};

Abilities abilities_in(const Simulation& simulation);

}  // namespace apsis::game
