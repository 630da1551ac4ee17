#pragma once

#include "core/image/image.h"

namespace apsis {

/// The picture, shrunk if need be so that neither side is longer than that.
Image miniature_of(Image image, int longest_side);

}  // namespace apsis
