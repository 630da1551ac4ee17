#pragma once

#include "core/base/result.h"
#include "core/level/level.h"

namespace apsis {

/// Writes the level, as `id`, and every file that it needs into `folder`, which then stands alone. The level must have
/// no errors. An earlier bundle there is replaced whole or not at all, and files that others put in it are kept; any
/// other folder with something in it is refused.
Result<> export_bundle(const Level& level, const std::string& id, const std::string& folder);

}  // namespace apsis
