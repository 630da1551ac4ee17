#pragma once

#include <optional>

#include "core/audit/advice/edits/face.h"
#include "core/sim/compiled_level.h"

namespace apsis::advising {

/// Nothing if the ground has no such face. What stands on the face goes with it.
std::optional<PushedGround> pushed(const CompiledLevel& compiled, const Entity& ground, const Push& push);

/// The ground, other than a slider, whose surface is at a point of a frame at rest. Null if there is none.
const Entity* ground_at(const CompiledLevel& compiled, FrameIndex frame, Vec2 point, Vec2 normal);

}  // namespace apsis::advising
