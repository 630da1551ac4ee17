#pragma once

#include <optional>
#include <string_view>

#include "apsis/vec2.h"

namespace apsis {

/// How to put a picture upright, as a camera's EXIF data tells. The axes are swapped first.
struct Orientation {
    bool swaps_axes = false;
    bool flips_x = false;
    bool flips_y = false;

    bool operator==(const Orientation&) const = default;
};

/// What lies before a JPEG's pixels.
struct JpegHeader {
    Vec2 stored_size;  ///< Zero if it does not say.
    Orientation orientation;
    std::string_view scan;  ///< The rest of the file.
};

/// Nothing if the file ends before its pixels start.
std::optional<JpegHeader> read_jpeg_header(std::string_view bytes);

}  // namespace apsis
