#pragma once

#include <string_view>

/// Whether a picture's file is whole, told without decoding it: the cost is that of reading its bytes once.
namespace apsis {

/// Its chunks run on to the last one, and those that hold the picture match their checksums.
bool is_whole_png(std::string_view bytes);

/// Its segments run on to the picture's data, and that has its end. A JPEG has no checksum.
bool is_whole_jpeg(std::string_view bytes);

}  // namespace apsis
