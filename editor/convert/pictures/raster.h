#pragma once

#include "apsis/camera.h"
#include "apsis/shapes.h"
#include "core/image/image.h"
#include "editor/convert/pictures/swatch.h"

namespace apsis {

/// The scene as a camera that is not turned sees it, with no display. Where nothing is drawn, it is clear.
/// A picture that cannot be decoded is a coral box, and is added to `faults`.
Image rasterized(const Scene& scene, const Camera& camera, PictureFaults* faults = nullptr);

/// What PNG and SVG draw alike.
constexpr double least_zoom_for_labels = 0.25;  ///< They keep their size, and would cover the level.
RoundBox frame_of(const Label& label, double zoom);
Image picture_of(const Backdrop& backdrop);
/// A disc's shading, as colours at shares of a circle's radius. The circle is in shares of the disc's.
struct DiscGradient {
    Vec2 centre;
    double radius = 1;
    std::vector<std::pair<double, Color>> stops;
};
DiscGradient gradient_of(const Disc& disc);

}  // namespace apsis
