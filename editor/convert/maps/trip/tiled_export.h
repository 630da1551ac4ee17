#pragma once

#include "core/base/result.h"
#include "core/base/work_progress.h"
#include "core/level/level.h"

namespace apsis {

/// Writes a level that has no errors as a Tiled JSON map, with the pictures that are made for it in `NAME-pictures`
/// beside it. Returns what the user should be warned of. It writes nothing if one of those files would replace any of
/// the level's UsedFiles, if the map could not be imported again, or if it is cancelled.
Result<Names> export_tiled(const Level& level, const std::string& path, const Names& sources = {},
                           const WorkProgress& progress = {});

}  // namespace apsis
