#pragma once

#include "apsis/camera.h"
#include "apsis/shapes.h"
#include "core/base/work_progress.h"
#include "core/image/image.h"
#include "editor/convert/pictures/swatch.h"

namespace apsis {

/// The scene as a camera that is not turned sees it, with no display. Where nothing is drawn, it is clear.
/// A picture that cannot be decoded is a coral box, and is added to `faults`.
Image rasterized(const Scene& scene, const Camera& camera, PictureFaults* faults = nullptr,
                 const WorkProgress& progress = {});

/// A quarter of a gigabyte, of which drawing holds two copies. Qt, and so Tiled, can be set to read no more.
constexpr double most_exported_pixels = 64e6;
/// Fails for a size, in px, at which no picture is exported, since it is empty or could not be read again.
Result<> check_exported_size(Vec2 size);
/// The scene as the bytes of a PNG file. It fails for such a size, and where a picture's fault was not foreseen.
Result<std::string> png_of(const Scene& scene, const Camera& camera, const WorkProgress& progress);

/// Hands each of the scene's shapes to `draw`, from the back.
void for_each_shape(const Scene& scene, const WorkProgress& progress, const std::function<void(const Shape&)>& draw);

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
