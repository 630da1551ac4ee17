#pragma once

#include "core/solver/leeway.h"
#include "core/solver/route_map.h"

namespace apsis {

/// The stretches of a route, from a tick on, in which the player cannot stop for twice `Leeway::widest` and still get
/// through: the way to a timed door, through a rotor's gap, onto a platform or over crumbling ledges. `late` is how
/// long it may hesitate anywhere in one, and `early` how much sooner it may end the wait before it.
std::vector<Leeway> timed_runs_of(const RouteWork& work, const Replay& route, int first_tick = 0);

struct Retimed {
    Replay route;
    int ticks_settled = 0;  ///< By then the moment is over.
};

/// The route with a wait before one of its moments that puts that in the middle of its widest window, if the world
/// comes round to one that is wider than it has now.
std::optional<Retimed> retimed(const RouteWork& work, const Replay& route, const Leeway& moment);

/// For how many more ticks the timed switches are on, in all.
int ticks_on_switches(const State& state);

}  // namespace apsis
