#pragma once

#include <string>
#include <vector>

#include "core/sim/compiled_level.h"

namespace apsis {

/// What a level asks of the player. Each index is a place in the CompiledLevel's landmarks.
struct Objectives {
    explicit Objectives(const CompiledLevel& compiled);

    std::vector<int> goals;
    std::vector<int> pickups;
    bool pickups_may_help = false;    ///< Some goal opens only once every pickup is taken.
    bool pickups_are_needed = false;  ///< Every goal does, and there is a goal.
};

/// An entity's name or id, and where it is, for a sentence that tells what is in the way.
std::string mention_of(const Entity& entity);

}  // namespace apsis
