#pragma once

#include "core/analysis/jump_kind.h"
#include "core/level/level.h"

namespace apsis {

/// A point of the ground that moves with what it is on.
struct Spot {
    std::string entity;
    Vec2 local;
    Vec2 world;  ///< Where it is if the entity is gone.

    bool operator==(const Spot&) const = default;
    static Spot at(const Level& level, Vec2 point);
    Vec2 in(const Level& level) const;
};

/// A jump that stays on show, and is made again after every change.
struct PinnedArc {
    Spot from;
    double direction = 1;
    JumpKind kind = JumpKind::running;
    bool powered = false;         ///< The player has taken the level's power-ups.
    std::optional<Spot> landing;  ///< Where it first came down.

    bool operator==(const PinnedArc&) const = default;
};

using Pins = std::vector<PinnedArc>;

}  // namespace apsis
