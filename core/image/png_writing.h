#pragma once

#include "core/base/work_progress.h"
#include "core/image/image.h"

namespace apsis {

/// `encode_png`, for a picture that may be large enough to take seconds.
Result<std::string> png_bytes_of(const Image& image, const WorkProgress& progress);

}  // namespace apsis
