#pragma once

#include "core/sim/compiled_level.h"
#include "core/sim/motion/passage.h"

namespace apsis {

struct DeadlyTouch {
    const Entity* entity = nullptr;
    double share = 0;  ///< Of the way.
    Contact contact;   ///< With the body as it is at the end.
};

/// The first deadly ground or tile that a body touches on its way.
std::optional<DeadlyTouch> deadly_touch(const CompiledLevel& compiled, const DynamicState& dynamic, const Passage& way);

}  // namespace apsis
