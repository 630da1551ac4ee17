#pragma once

#include "core/scene/terrain/far_side.h"
#include "core/scene/terrain/strip_runs.h"

namespace apsis {

/// The pictures of a run that has a strip, with its ends and corners. Each side's lies straight along it, and is cut to
/// the convex cell that is that side's own, so none is bent.
void add_strip(std::vector<Picture>& pictures, const StripRun& run, const StyleArt& style, FarSide& far_side);

}  // namespace apsis
