#pragma once

#include "core/level/level.h"
#include "core/merge/versions.h"

namespace apsis {

/// Brings back each entity, layer and sprite that one side has deleted, but that the merged level uses through the
/// other side's changes, and names that as a conflict. It does so whoever wins, since the level would otherwise have an
/// error.
void keep_what_is_still_used(Level& merged, const Three<Level>& levels, Merging& merging);

}  // namespace apsis
