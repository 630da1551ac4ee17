#pragma once

#include "core/analysis/local_tracer.h"
#include "editor/tools/pins.h"

/// Makes a pinned jump at the tracer's moment.
namespace apsis {

struct TracedPin {
    Takeoff takeoff;
    std::optional<Arc> arc;  ///< Nothing if there is no longer anywhere to stand.
    /// It does not end safely, or does so nowhere from which the player could walk to its target.
    bool broken = false;
    std::optional<Vec2> target;  ///< Where that is at take-off.
};

TracedPin traced_pin(LocalTracer& tracer, const PinnedArc& pin);
/// Only how it turns out, which is quicker. Nothing if there is nowhere to stand.
std::optional<Arrival> arrival_of(LocalTracer& tracer, const PinnedArc& pin);

}  // namespace apsis
