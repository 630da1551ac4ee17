#pragma once

#include "core/image/aseprite/drawing.h"
#include "core/image/image.h"

namespace apsis::aseprite {

/// Nothing if some of its pixels are damaged.
std::optional<Image> paint_frame(const Drawing& drawing, const Frame& frame);

/// Whether every frame can be painted. It needs no memory for their pixels.
bool has_whole_pixels(const Drawing& drawing);

}  // namespace apsis::aseprite
