#pragma once

#include "core/level/level.h"

namespace apsis {

/// Puts the spawn where the player can stand, unless the map has given it a sound place. It adds a floor if need be.
void settle_start(Level& level, Entity spawn, bool is_given, const Box& first_room, Names& warnings);

}  // namespace apsis
