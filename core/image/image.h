#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "apsis/vec2.h"
#include "core/base/result.h"

namespace apsis {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;  ///< Rows from the top, four bytes a pixel, not premultiplied.

    Image() = default;
    Image(int columns, int rows) : width(columns), height(rows), rgba(std::size_t{4} * columns * rows) {}

    std::uint8_t* pixel(int x, int y) { return &rgba[offset(x, y)]; }
    const std::uint8_t* pixel(int x, int y) const { return &rgba[offset(x, y)]; }

private:
    std::size_t offset(int x, int y) const { return 4 * (static_cast<std::size_t>(y) * width + x); }
};

/// Decodes a PNG, a JPEG, or one frame of an Aseprite file.
Result<Image> load_image(const std::string& path);

/// Says, without keeping its pixels, whether a file is a picture within the limit, and is whole.
Result<> probe_image(const std::string& path);

/// Its width and height, from its header.
Result<Vec2> image_size(const std::string& path);

Result<std::string> encode_png(const Image& image);
Result<> save_png(const Image& image, const std::string& path);

}  // namespace apsis
