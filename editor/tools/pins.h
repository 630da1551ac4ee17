#pragma once

#include "core/analysis/arc.h"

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
    std::optional<Spot> landing;  ///< Where it first came down.

    bool operator==(const PinnedArc&) const = default;
};

using Pins = std::vector<PinnedArc>;

struct TracedPin {
    Takeoff takeoff;
    std::optional<Arc> arc;  ///< Nothing if there is no longer anywhere to stand.
    /// It does not land, or does so nowhere from which the player could walk to where it first did.
    bool broken = false;
};

/// Nothing if the player would not be standing there.
std::optional<PinnedArc> pin_of(ArcTracer& tracer, const Takeoff& takeoff);
TracedPin traced(ArcTracer& tracer, const PinnedArc& pin);

}  // namespace apsis
