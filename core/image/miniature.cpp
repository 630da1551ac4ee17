#include "core/image/miniature.h"

#include <stb_image_resize.h>

#include <algorithm>

namespace apsis {

Image miniature_of(Image image, int longest_side) {
    constexpr int channels = 4;
    constexpr int alpha_channel = 3;
    const int longest = std::max(image.width, image.height);
    if (longest <= longest_side) return image;
    const auto shrunk = [&](int side) { return std::max(side * longest_side / longest, 1); };
    Image small(shrunk(image.width), shrunk(image.height));
    stbir_resize_uint8_srgb(image.rgba.data(), image.width, image.height, 0, small.rgba.data(), small.width,
                            small.height, 0, channels, alpha_channel, 0);
    return small;
}

}  // namespace apsis
