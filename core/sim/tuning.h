#pragma once

#include <cstdint>
#include <vector>

#include <memory>
#include "core/level/player.h"
#include "core/sim/walker/walker.h"

namespace apsis {

Gait gait_of(const Player& player);

/// The time, from 0 to 1, at which a jump's curve is highest.
double peak_time(const CurveKeys& keys);

/// A hash of every field.
std::uint64_t tuning_hash(const Player& player);

/// The player's tuning once it has taken some power-ups, or a game has changed it.
struct GrantedTuning {
    std::vector<int> pickups;  ///< Places in the CompiledLevel's landmarks, in the order in which they were taken.
    Player player;
    Gait gait;
    double curve_peak = 0;
    std::uint64_t likeness = 0;  ///< The same for the same tuning, whichever pickups gave it.

    /// Works out the last three from `player`.
    void follow_player();
};

std::shared_ptr<const GrantedTuning> granted_tuning_of(Player player);

}  // namespace apsis
