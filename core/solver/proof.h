#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

struct Proof {
    std::string reason;    ///< A sentence.
    std::string obstacle;  ///< The id of the door that it turns on, if it does.
};

/// An entity's name or id, and where it is, for a reason.
std::string mention_of(const Entity& entity);

/// Why no run can win without dying; nothing if that cannot be shown.
///
/// The player's centre keeps nearly its radius from all solid ground, and moves along an unbroken path but through a
/// teleport pad. So a flood over a grid whose cells are shut only where the centre cannot be in any part of them takes
/// in everywhere that it can go, whatever the jump and the gravity. A door is a wall until the flood shows that
/// something could open it.
std::optional<Proof> prove_impossible(const CompiledLevel& compiled);

}  // namespace apsis
