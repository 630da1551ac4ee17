#pragma once

#include "core/level/level.h"

/// The small levels on which a tuning is measured.
namespace apsis {

/// Its gravity points down the screen, and no jump reaches its bounds.
Level proving_ground(const Player& player, double gravity, std::vector<Entity> ground);

Entity slab(std::string id, const Box& box);
/// Its top is at y = 0.
Entity long_floor();

}  // namespace apsis
