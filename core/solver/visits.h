#pragma once

#include <map>
#include <set>
#include <unordered_set>
#include <vector>

#include "core/sim/compiled_level.h"

namespace apsis {

/// What the player has come near, touched and stood on, in any tick of any move that the search has tried. It is for
/// telling the user how far the search got, and does not steer it.
class Visits {
public:
    /// The nearest that the player has come to a goal or a pickup.
    struct Approach {
        const Landmark* target = nullptr;  ///< Null if the level has no goal.
        Vec2 at;                           ///< Beside a target that is carried, it is where that would have it at rest.
        double distance = Box::endless;
    };

    /// `maps_ground` makes `has_stood_near` and `has_climbed_at` work, at a cost in each tick.
    Visits(const CompiledLevel& compiled, bool maps_ground);

    /// Call after each tick that the player lives through.
    void note(const State& state);
    /// Takes in those of other moves on the same level.
    void add(const Visits& other);

    /// To the first pickup that is needed and was never taken, or else to the goal that it came nearest to.
    Approach nearest() const;
    /// Whether some tick has worked it, as `works` tells.
    bool has_touched(const Entity& entity) const { return touched_.contains(&entity); }
    /// The point is on that frame's ground, at rest.
    bool has_stood_near(FrameIndex frame, Vec2 point) const;
    /// Whether it has held the ladder, or the ladder tile, that the point is in at rest.
    bool has_climbed_at(Vec2 point) const;

private:
    const CompiledLevel& compiled_;
    std::vector<Approach> goals_;
    std::vector<Approach> needed_pickups_;
    std::set<const Entity*> touched_;
    bool maps_ground_;
    std::map<FrameIndex, std::unordered_set<std::uint64_t>> footprints_;  ///< The keys of GridCells, at rest.
    std::set<const Landmark*> ladders_climbed_;
};

}  // namespace apsis
