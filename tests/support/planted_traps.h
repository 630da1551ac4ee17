#pragma once

#include "core/audit/traps/trap.h"

namespace apsis::test {

/// A level that can be beaten, and of which it is known by construction whether it has a trap.
struct Planted {
    std::string sort;  ///< Of the trap, or of the one that it only seems to have.
    Level level;
    std::optional<Trap::Cause> trap;
};

/// Each run of so many seeds has every sort, with its trap and without.
int seeds_for_all_planted();

/// A hall with a random tuning, at a random angle. It has some harmless pits, hurdles and checkpoints, and then a trap;
/// or for an odd seed, the same with some way out.
Planted planted_level(int seed);

}  // namespace apsis::test
