#pragma once

#include <set>
#include <unordered_set>
#include "core/sim/compiled_level.h"
#include "core/solver/solve.h"

namespace apsis {

/// Where the player has been in any try, by the tick.
struct Visits {
    struct Approach {
        const Landmark* target = nullptr;
        Vec2 at;
        double distance = Box::endless;
    };

    Visits(const CompiledLevel& compiled, bool maps_ground);

    void note(const State& state);
    bool has_stood_near(Vec2 point) const;

    /// To the first pickup that the goal needs and that was never taken, or else to a goal.
    Approach nearest() const;
    std::set<const Entity*> touched;

private:
    Vec2 spawn_;
    std::vector<Approach> goals_;
    std::vector<Approach> pickups_;
    bool maps_ground_;
    std::unordered_set<std::int64_t> stood_;
};

/// Spots along all the fixed ground that the player could stand on, as the level starts. It sets how far apart they
/// are.
std::vector<Reach::Spot> surfaces_of(const CompiledLevel& compiled, double& spacing);

Reach reach_of(const CompiledLevel& compiled, const Visits& visits, std::vector<Reach::Spot> surfaces, double spacing);

}  // namespace apsis
