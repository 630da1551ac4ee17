#include "core/solver/proof/prospects.h"

#include <algorithm>

#include "core/level/tuning.h"
#include "core/solver/objectives.h"

namespace apsis {

// A field's value is always the level's or one power-up's, so it is enough to look at each power-up by itself.
PlayerLimits::PlayerLimits(const CompiledLevel& compiled, const Prospects& prospects) {
    allow_for(compiled.player);
    for (const int pickup : prospects.power_ups) allow_for(with_grants(compiled.player, grants_at(compiled, pickup)));
}

void PlayerLimits::allow_for(const Player& tuning) {
    least_radius = std::min(least_radius, tuning.radius);
    longest_reach = std::max({longest_reach, tuning.height / 2, tuning.radius});
    longest_dash = std::max(longest_dash, tuning.dash_distance);
    for (const Gun gun : {Gun::red, Gun::blue}) {
        if (tuning.has_gun(gun)) guns.insert(gun);
    }
}

}  // namespace apsis
