#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "apsis/vec2.h"
#include "core/picture/byte_cursor.h"

namespace apsis {

struct PngChunk {
    std::string_view type_and_data;
    std::uint32_t checksum = 0;

    std::string_view type() const { return type_and_data.substr(0, 4); }
    std::string_view data() const { return type_and_data.substr(4); }
};

/// Goes through the chunks of a PNG's bytes.
class PngChunks {
public:
    explicit PngChunks(std::string_view bytes);

    /// Nothing at the end of the file, or where it is cut off.
    std::optional<PngChunk> next();

private:
    ByteCursor in_;
};

struct PngHeader {
    Vec2 size;
    int bits_in_pixel = 0;
};

std::optional<PngHeader> read_png_header(std::string_view bytes);

}  // namespace apsis
