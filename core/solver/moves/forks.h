#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Finds the moments in the middle of a move at which the player has a new choice: a ladder to take, a wall to jump
/// from, or a good time for an air jump or a dash. The search keeps those states too, so moves chain in any order.
class ForkFinder {
public:
    ForkFinder(const CompiledLevel& compiled, const State& start) { follow(compiled, start); }

    /// Call after each tick. Returns whether that state is a fork.
    bool follow(const CompiledLevel& compiled, const State& state);

private:
    bool was_at_ladder_ = false;
    bool was_at_wall_ = false;
    int ticks_past_top_ = 0;
};

}  // namespace apsis
