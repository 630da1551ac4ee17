#pragma once

#include "apsis/camera.h"
#include "apsis/shapes.h"

namespace apsis {

/// The scene as a camera that is not turned sees it. Its pictures are embedded, and its text stays text.
std::string svg_of(const Scene& scene, const Camera& camera, std::string_view title);

}  // namespace apsis
