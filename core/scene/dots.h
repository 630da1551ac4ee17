#pragma once

#include "apsis/camera.h"
#include "apsis/shapes.h"

namespace apsis {

/// Things too small and too many for their looks, as blocks of colour in one picture of the view.
class Dots {
public:
    explicit Dots(const Camera& camera);

    /// The box is in the world. It covers a pixel at least.
    void add(const Box& box, Color color);
    /// Adds the picture, if there is anything in it.
    void finish(Scene& scene);

private:
    Camera camera_;
    int columns_;
    int rows_;
    std::vector<Color> pixels_;
};

}  // namespace apsis
