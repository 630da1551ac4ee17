#pragma once

#include "core/solver/leeway.h"
#include "core/solver/route_map.h"
#include "core/solver/search/guide.h"

namespace apsis {

/// Looks for other ways round a route's tight moments. It bans the place of each that it is given, so no later search
/// comes back to one.
class Detours {
public:
    explicit Detours(Guide& guide) : guide_(guide) {}

    /// A tidy route that wins without that moment, or any that was given before.
    std::optional<Replay> round(const Replay& route, const Leeway& moment, Budget& budget);

private:
    struct Ban {
        Foothold middle;
        bool is_of_flight = false;
        /// In a race, it holds only for one who has no more than this left on the timed switches.
        std::optional<int> most_ticks_left;
    };

    static Ban ban_of(const RouteWork& work, const Replay& route, const Leeway& moment);
    bool is_banned(const State& state) const;

    Guide& guide_;
    std::vector<Ban> bans_;
};

}  // namespace apsis
