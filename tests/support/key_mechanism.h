#pragma once

#include "core/level/level.h"

namespace apsis::test {

/// A sample without what its `key_mechanism` properties mark: entities, or the grapple, the guns or the jump's tuning.
/// Nothing if it marks none.
std::optional<Level> without_key_mechanism(const Level& level);

}  // namespace apsis::test
