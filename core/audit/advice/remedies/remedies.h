#pragma once

#include <vector>

#include "core/audit/advice/obstacles.h"
#include "core/audit/advice/remedy.h"

namespace apsis::advising {

/// The changes that might get the player past an obstacle, as far as can be told without playing.
std::vector<Remedy> remedies_for(const Territory& territory, const Obstacle& obstacle);

}  // namespace apsis::advising
