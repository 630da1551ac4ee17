#pragma once

#include "core/level/level.h"
#include "core/merge/versions.h"

namespace apsis {

/// Merges levels that were read by `read_level_alone`. Beyond comparing them, it costs what their sides have changed.
Level merge_levels(const Three<Level>& levels, Merging& merging);

}  // namespace apsis
