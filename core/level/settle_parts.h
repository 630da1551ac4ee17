#pragma once

#include "core/level/level.h"

namespace apsis {

/// Keeps instances and their parts in step through an edit. What was done to a part is recorded in its instance, a
/// copy of a part becomes the level's own, and parts are made again wherever an instance or its prefab has changed.
void settle_parts(const Level& before, Level& after);

}  // namespace apsis
