#pragma once

#include "core/solver/retracing.h"

namespace apsis {

/// A route in which one moment is played another way.
struct MendedRoute {
    Replay route;
    int ticks_settled = 0;  ///< By then the moment is over.
};

/// The route up to where a rehearsal began, then that, and then the rest from a waypoint on, if that still gets
/// through.
inline std::optional<MendedRoute> mended_by(const Rehearsal& run, const RouteWork& work, const Replay& route,
                                            const RouteMap& map, int next) {
    const std::optional<RouteInputs> rest = rest_of_route(work, map, run.state(), next, {.keeps_waits = true});
    if (!rest) return std::nullopt;
    const RouteInputs opening = route.between(0, run.state().tick - run.ticks());
    return MendedRoute{replay_of(joined(joined(opening, run.inputs()), *rest), route.start), run.state().tick};
}

}  // namespace apsis
