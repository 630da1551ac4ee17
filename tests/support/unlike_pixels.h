#pragma once

#include <algorithm>

#include "core/image/image.h"

/// Compares what two renderers make of one scene.
namespace apsis::test {

/// The two smooth their edges differently, so a pixel counts as alike if the other picture has much the same colour
/// there or next to it.
inline bool has_like_pixel_near(const Image& image, int x, int y, const std::uint8_t* wanted) {
    constexpr int tolerance = 24;
    for (int channel = 0; channel < 3; ++channel) {
        int least = 255;
        int most = 0;
        for (int row = y - 1; row <= y + 1; ++row) {
            for (int column = x - 1; column <= x + 1; ++column) {
                least = std::min<int>(least, image.pixel(column, row)[channel]);
                most = std::max<int>(most, image.pixel(column, row)[channel]);
            }
        }
        if (wanted[channel] < least - tolerance || wanted[channel] > most + tolerance) return false;
    }
    return true;
}

/// Of those from a row down, in either picture. They are of one size.
inline int unlike_pixels(const Image& first, const Image& second, int from_row = 1) {
    int count = 0;
    for (int y = from_row; y + 1 < first.height; ++y) {
        for (int x = 1; x + 1 < first.width; ++x) {
            const bool is_alike = has_like_pixel_near(first, x, y, second.pixel(x, y)) &&
                                  has_like_pixel_near(second, x, y, first.pixel(x, y));
            if (!is_alike) ++count;
        }
    }
    return count;
}

}  // namespace apsis::test
