#pragma once

#include "core/audit/difficulty/mended_route.h"
#include "core/solver/leeway.h"

namespace apsis {

/// The route with a wait before one of its moments that puts that in the middle of its widest window, if the world
/// comes round to one that is wider than it has now.
std::optional<MendedRoute> retimed(const RouteWork& work, const Replay& route, const Leeway& moment);

}  // namespace apsis
