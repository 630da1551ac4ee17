#pragma once

#include "editor/state/tested_level.h"
#include "editor/view/view_pixels.h"

namespace apsis {

/// How one sort of mishap shows. Sorts differ in their stripes too, so that one shows through another, and to any eye.
struct HeatLook {
    Color of_one;
    Color of_hottest;
    int slant = 0;  ///< 1 for stripes that rise to the right, -1 for those that fall, and 0 for none.
};

HeatLook look_of_heat(playtest::Mishap mishap);

/// One picture of the view, with a glow wherever the mishaps of those sorts lie; or null if none is in view. `scale` is
/// the interface's.
std::shared_ptr<const Shapes> heat_map(const PlaytestListing& listing, std::span<const playtest::Mishap> sorts,
                                       const FramePoses& poses, const Camera& camera, double scale);

}  // namespace apsis
