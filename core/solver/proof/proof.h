#pragma once

#include <optional>
#include <string>

#include "core/sim/compiled_level.h"

namespace apsis {

struct Proof {
    std::string reason;    ///< A sentence.
    std::string obstacle;  ///< The id of the door that it turns on, if it does.
};

/// Why no run can win without dying; nothing if that cannot be shown. It shows that a Flood cannot get from the spawn
/// to a goal, or to a pickup that is needed. A door is a wall until the flood shows that something could open it,
/// and a power-up counts once the flood shows that it could be taken. What is carried counts wherever it ever gets to.
/// With `avoided`, it is only about the runs that never work that switch or power-up.
std::optional<Proof> prove_impossible(const CompiledLevel& compiled, const Entity* avoided = nullptr);

}  // namespace apsis
