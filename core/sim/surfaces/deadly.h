#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

struct DeadlyTouch {
    const Entity* entity = nullptr;
    double share = 0;  ///< Of the way.
};

/// The first deadly ground or tile that a body touches on its straight way from `from` to where it is.
std::optional<DeadlyTouch> deadly_touch(const CompiledLevel& compiled, const DynamicState& dynamic, const Capsule& body,
                                        Vec2 from);

}  // namespace apsis
