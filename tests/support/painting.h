#pragma once

#include <algorithm>
#include <array>

#include "apsis/color.h"
#include "core/image/image.h"

namespace apsis::test {

/// `color_at` gives each pixel's colour from its column and row.
Image painted_image(int width, int height, auto color_at) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Color color = color_at(x, y);
            std::ranges::copy(std::array{color.r, color.g, color.b, color.a}, image.pixel(x, y));
        }
    }
    return image;
}

inline Image flat_image(int width, int height, Color color) {
    return painted_image(width, height, [&](int, int) { return color; });
}

inline Color pixel_color(const Image& image, int x, int y) {
    const std::uint8_t* pixel = image.pixel(x, y);
    return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

}  // namespace apsis::test
