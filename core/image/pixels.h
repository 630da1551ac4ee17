#pragma once

#include "apsis/box.h"
#include "core/image/image.h"

/// What is done to a picture's pixels on their way to a renderer.
namespace apsis {

inline Vec2 size_of(const Image& image) {
    return {1.0 * image.width, 1.0 * image.height};
}

/// A region of whole pixels that lies in the picture, at its own size or a smaller one. Each pixel is the mean of those
/// that it covers, in which clear ones lend no colour.
Image resampled(const Image& image, const Box& region, int width, int height);

/// Halved until it has no longer a side, and no more pixels, than these.
Image shrunk_to_fit(Image image, int longest_side, double most_pixels);

/// With copies of its outermost pixels round it: so many columns on each side, and so many rows.
Image padded(const Image& image, int columns, int rows);

/// Multiplies each colour by its opacity. Filtering such pixels leaves no fringe.
void premultiply(Image& image);

/// Gives each clear pixel the colour of the nearest that is not, so that a filter which ignores opacity leaves no dark
/// fringe.
void bleed_colors(Image& image);

}  // namespace apsis
