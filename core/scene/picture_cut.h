#pragma once

#include "apsis/shapes.h"

/// How every renderer cuts a picture out. Smoothing an edge in the usual way would leave a hairline between pieces that
/// abut. So a picture takes exactly the pixels whose centres it holds, and a thin rim of it is then laid along each
/// slanted edge. The rim is only of what is opaque, since anything else would show twice where it overlaps.
namespace apsis {

/// In screen px.
constexpr double picture_rim_width = 1;
/// A rim's opacity is the picture's to this power. Where they overlap, the two then add at most 5% to it.
constexpr int picture_rim_exponent = 8;

/// An edge that runs straight across or down needs no smoothing.
bool is_slanted(Vec2 from, Vec2 to);

/// The rings that it fills: its outline, less what lies past its frame on a side where it does not repeat.
std::shared_ptr<const PointLists> cut_of(const Picture& picture);

/// The slanted edges of rings, joined into paths.
PointLists slanted_runs(const PointLists& rings);

/// The part of a file of that size that it shows, in whole pixels. It may have no width or height.
Box shown_region(const Picture& picture, Vec2 file_size);

}  // namespace apsis
