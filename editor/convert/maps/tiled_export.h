#pragma once

#include "core/base/result.h"
#include "core/level/level.h"

namespace apsis {

/// Writes a level that has no errors as a Tiled JSON map, with the pictures that it needs in `NAME-pictures` beside it.
Result<> export_tiled(const Level& level, const std::string& path);

}  // namespace apsis
