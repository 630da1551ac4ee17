#pragma once

#include <algorithm>

#include "apsis/camera.h"
#include "apsis/shapes.h"

namespace apsis {

/// A picture that lies over the whole view, for what would be too many shapes. It starts clear.
struct ViewPixels {
    ViewPixels() = default;
    /// Each of its pixels is so many screen px across, or more if it would be too wide for OpenGL.
    ViewPixels(const Camera& view, double coarseness) : camera(view) {
        constexpr double widest = 2048;
        constexpr int narrowest = 32;  // The renderer takes a smaller grid for a gradient.
        coarseness = std::max(coarseness, std::ceil(std::max(view.size.x, view.size.y) / widest));
        camera.zoom /= coarseness;
        camera.size = view.size / coarseness;
        columns = std::max(static_cast<int>(std::round(camera.size.x)), narrowest);
        rows = std::max(static_cast<int>(std::round(camera.size.y)), narrowest);
        colors.assign(static_cast<std::size_t>(columns) * rows, Color{0, 0, 0, 0});
    }

    Color& at(int column, int row) { return colors[static_cast<std::size_t>(row) * columns + column]; }

    std::shared_ptr<const Shapes> as_part() const {
        Shapes shapes;
        shapes.emplace_back(Backdrop{columns, colors});
        return std::make_shared<const Shapes>(std::move(shapes));
    }

    Camera camera;  ///< Its screen is the picture.
    int columns = 0;
    int rows = 0;
    std::vector<Color> colors;
};

}  // namespace apsis
