#pragma once

#include "core/audit/advice/edits/face.h"
#include "core/sim/compiled_level.h"

namespace apsis::advising {

/// Moves the points of a run of a solid's sides that all face the push's way. The sides at its two ends stretch.
std::optional<PushedGround> pushed_solid(const CompiledLevel& compiled, const Entity& entity, const Push& push);

}  // namespace apsis::advising
