#pragma once

#include <vector>

#include "core/audit/advice/territory.h"

namespace apsis::advising {

/// A point at which the player might come onto some ground. All is as at rest.
struct Landing {
    TargetPlace place;
    Vec2 normal;
    SliderIndex platform = fixed_ground;  ///< If it is on one. The place is then somewhere along its way.
};

/// One stretch of ground, as its ends and some points between them.
using Patch = std::vector<Landing>;

/// The floors and platforms that the player has never stood on.
std::vector<Patch> unreached_patches(const Territory& territory);

/// The places in the CompiledLevel's ledges of those that the player has cracked.
std::vector<LedgeIndex> cracked_ledges(const Territory& territory);

}  // namespace apsis::advising
