#pragma once

#include "core/solver/route_map.h"

/// The ways back onto a route: by a walk, by a walk with plain jumps over what is in its way, and by a ladder.
namespace apsis {

/// The waypoints that a run may join.
struct Joinable {
    int first = 0;
    int last = 0;
    /// It has done the route's errands up to this one. To skip any more, it must have what they led to.
    int done = 0;
};

/// A walk that ends at a waypoint.
struct Join {
    int waypoint = 0;
    double way = 0;
    int ticks = 0;
    double short_by = 0;      ///< In px along the way: how far the waypoint still is.
    bool is_in_order = true;  ///< It skips no errand.
};

struct Joins {
    std::vector<Join> all;              ///< The furthest along the route first.
    std::optional<RouteInputs> finish;  ///< A walk that meets the quest.
};

/// Walks each way, and off any ledge, for at most so many ticks.
Joins joins_from(const RouteWork& work, const RouteMap& map, const State& from, Joinable joinable, int most_ticks);

/// Whether such a walk meets the quest, or gets back onto the route with nothing left undone.
bool can_join(const RouteWork& work, const RouteMap& map, const State& from, Joinable joinable, int most_ticks);

/// Walks one way, and jumps where that is blocked or would kill, with at most so many jumps. Returns the inputs up to
/// the landing from which it can join the route.
std::optional<RouteInputs> hurdled(const RouteWork& work, const RouteMap& map, const State& from, Joinable joinable,
                                   double way, int most_jumps);

/// Walks one way to a ladder, and climbs up (`sense` +1) or down (-1) it, to its end or to the height of the first
/// waypoint. Returns the inputs, if it can join the route from there.
std::optional<RouteInputs> climbed(const RouteWork& work, const RouteMap& map, const State& from, Joinable joinable,
                                   double way, double sense);

/// Plays a waypoint's leg from wherever the player is, and goes on until it has landed.
void play_leg(Rehearsal& run, const RouteMap& map, int waypoint);

/// Plays the legs from one waypoint up to another. Returns whether the player is then back on the route.
bool gets_along(const RouteWork& work, const RouteMap& map, Rehearsal& run, int first, int end);

}  // namespace apsis
