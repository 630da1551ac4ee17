#pragma once

#include "apsis/camera.h"
#include "apsis/shapes.h"
#include "core/base/work_progress.h"
#include "editor/convert/pictures/swatch.h"

namespace apsis {

/// The scene as a camera that is not turned sees it. Its pictures are embedded, and its text stays text.
/// A picture that cannot be decoded is a coral box, and is added to `faults`.
std::string svg_of(const Scene& scene, const Camera& camera, std::string_view title, PictureFaults* faults = nullptr,
                   const WorkProgress& progress = {});

}  // namespace apsis
