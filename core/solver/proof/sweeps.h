#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Holds all that a box at rest ever covers while the frame carries it, within a tick too. With no frame it is the box.
TurnedBox all_covered(const CompiledLevel& compiled, FrameIndex frame, const TurnedBox& rest);

inline TurnedBox all_covered(const CompiledLevel& compiled, const Landmark& landmark) {
    return all_covered(compiled, landmark.frame, landmark.rest);
}

}  // namespace apsis
