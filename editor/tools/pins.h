#pragma once

#include "core/analysis/jump_kind.h"
#include "core/analysis/spot.h"

namespace apsis {

/// A jump that stays on show, and is made again after every change.
struct PinnedArc {
    Spot from;
    double direction = 1;
    JumpKind kind = JumpKind::running;
    bool powered = false;        ///< The player has taken the level's power-ups.
    std::optional<Spot> target;  ///< Where it first came down, or where it has been aimed since.

    bool operator==(const PinnedArc&) const = default;
};

/// The last is the one that was last made or aimed, which the time slider's strip is about.
using Pins = std::vector<PinnedArc>;

}  // namespace apsis
