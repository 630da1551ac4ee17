#pragma once

#include "core/audit/difficulty/mended_route.h"
#include "core/solver/leeway.h"

namespace apsis {

/// The route with each flight after its first `kept_ticks` in the middle of its window. For one that is still tight, it
/// tries other take-offs between the same two footholds, jumps of other lengths, and an air jump or a dash to help.
Replay with_wider_flights(const RouteWork& work, const Replay& route, int kept_ticks = 0);

/// The same for the one flight that holds a jump or a dash, if that can be made wider.
std::optional<MendedRoute> with_wider_flight(const RouteWork& work, const Replay& route, const Leeway& press);

}  // namespace apsis
