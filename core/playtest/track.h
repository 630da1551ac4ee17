#pragma once

#include <optional>
#include <vector>

#include "core/analysis/posed_trail.h"
#include "core/sim/state.h"

namespace apsis::playtest {

/// Where the player was at a tick: in the world, and in whatever carried it.
using Spot = Trail::Mark;

/// Some ticks on end, in which the player neither leapt nor changed its carrier.
struct Leg {
    /// A jump lasts some forty ticks, so it still shows as an arc. Files depend on this number.
    static constexpr int ticks_between_points = 6;

    int first_tick = 0;
    int last_tick = 0;
    FrameName carrier;
    bool follows_leap = false;  ///< A death or a teleport brought the player to its start.
    Points points;              ///< At rest in the carrier. The last one is of the last tick.

    bool operator==(const Leg&) const = default;
    int tick_of(std::size_t point) const;
    std::size_t points_needed() const;
};

/// Where the player went in an attempt. It is a `Trail` made small enough to send, and to hold a thousand of.
struct Track {
    std::vector<Leg> legs;
    std::vector<Spot> deaths;
    Spot end;

    bool operator==(const Track&) const = default;
    /// Call with each state of a run, from tick 0.
    void add(const CompiledLevel& compiled, const State& state);
};

/// Where the player was at a tick, as nearly as the track knows; after its end, there. Its `at` is at rest too.
Spot spot_at(const Track& track, int tick);

/// The last point of the first track before the two part, if they do. Its `at` is at rest too.
std::optional<Spot> parting_of(const Track& track, const Track& other);

/// Its stretches are the legs, each on its carrier as that is now.
PosedTrail posed_track(const Track& track, const FramePoses& poses);

}  // namespace apsis::playtest
