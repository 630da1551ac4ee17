#pragma once

#include "core/scene/terrain/strip_runs.h"

namespace apsis {

/// The style's small decor, on those of the runs that are floors. Its places are where a floor crosses the lines of a
/// loose grid, so each stays whatever is edited elsewhere, and a row of blocks gets what one long block would.
std::vector<Picture> scatter_on(const Site& site, const std::vector<StripRun>& runs);

}  // namespace apsis
