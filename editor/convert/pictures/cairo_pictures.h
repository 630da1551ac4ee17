#pragma once

#include <cairo.h>

#include <memory>

#include "apsis/camera.h"
#include "editor/convert/pictures/swatch.h"

namespace apsis {

using CairoSurface = std::shared_ptr<cairo_surface_t>;

/// It is clear. Throws std::bad_alloc if there is no memory for it.
CairoSurface new_surface(int width, int height);

/// Draws pictures into a Cairo context that is measured in the px of a camera's view. It leaves the context changed.
class CairoPictures {
public:
    CairoPictures(cairo_t* context, const Camera& camera) : c_(context), camera_(camera) {}

    /// Returns false if it cannot be decoded.
    bool draw(const Picture& picture);
    void stretch(Image image, const TurnedBox& frame, Color tint);

    const PictureFaults& faults() const { return swatches_.faults(); }

private:
    const CairoSurface& surface_for(const SwatchRecipe& recipe);
    void use(const CairoSurface& swatch, const SwatchRecipe& recipe, const Picture& picture);
    void trace(const PointLists& paths, bool closed);
    void fill(const PointLists& rings, bool is_smoothed, double opacity);
    void stroke_rims(const PointLists& rims, double opacity);

    cairo_t* c_;
    Camera camera_;
    SwatchMaker swatches_;
    std::map<SwatchRecipe, CairoSurface> surfaces_;
    std::size_t surface_bytes_ = 0;
};

}  // namespace apsis
