#pragma once

#include "core/sim/compiled_level.h"

namespace apsis {

/// Names the keys and the power-ups that the player has, as "Has: Key, Air jump". Empty if it has none.
std::string taken_text(const CompiledLevel& compiled, const DynamicState& dynamic);

}  // namespace apsis
