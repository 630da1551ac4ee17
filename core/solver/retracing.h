#pragma once

#include <functional>

#include "core/solver/walks.h"

/// Plays a route anew from start to end, as a person would who had watched it: it walks to the furthest waypoint that
/// it can, plays the leg from there, and so on. Where that fails, it tries the leg a little sooner or later, and then
/// goes back. Each choice is local, so the cost grows only with the route's length.
namespace apsis {

struct RetracingStyle {
    /// No wait is skipped, so what follows keeps its timing.
    bool keeps_waits = false;
    /// Gives inputs to try first, in place of a walk and the leg after it. They lead from the state to a landing.
    std::function<std::optional<RouteInputs>(const RouteMap&, const State&, const Join&)> other_leg;
};

/// The route with walks in place of all that they can replace after its first `kept_ticks`. It still meets the quest.
/// If the budget runs out, it is the route as it was.
Replay retraced(const RouteWork& work, const Replay& route, int kept_ticks, const RetracingStyle& style = {});

/// Inputs that meet the quest from a state that is a short walk from a waypoint, which is `first` or a later one.
std::optional<RouteInputs> rest_of_route(const RouteWork& work, const RouteMap& map, const State& from, int first,
                                         const RetracingStyle& style = {});

}  // namespace apsis
