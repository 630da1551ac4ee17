#pragma once

#include <string_view>

/// Whether a picture's file is whole, told with no memory for its pixels.
namespace apsis {

/// Its chunks run on to the last one, and those that hold the picture match their checksums.
bool is_whole_png(std::string_view bytes);

/// How what a PNG's pixels unpack to compares with the size in its header. A decoder would unpack all of it.
enum class PngFill { too_little, enough, far_too_much };
PngFill png_fill(std::string_view bytes);

/// Its segments run on to the picture's data, and that has its end. A JPEG has no checksum.
bool is_whole_jpeg(std::string_view bytes);

}  // namespace apsis
