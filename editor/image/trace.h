#pragma once

#include "core/math/vec2.h"
#include "editor/image/image.h"

namespace apsis {

/// Height lines along the top of what is opaque in the picture, within `tolerance` px of it. Columns with nothing in
/// them become gaps, and an empty picture gives no lines.
PointLists trace_height_lines(const Image& image, double tolerance);

}  // namespace apsis
