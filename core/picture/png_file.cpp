#include "core/picture/png_file.h"

#include <array>

namespace apsis {

PngChunks::PngChunks(std::string_view bytes) : in_(bytes, ByteCursor::Order::big_endian) {
    constexpr std::size_t signature_size = 8;
    in_.skip(signature_size);
}

std::optional<PngChunk> PngChunks::next() {
    constexpr std::size_t type_size = 4;
    const std::string_view type_and_data = in_.bytes(type_size + in_.double_word());
    const std::uint32_t checksum = in_.double_word();
    if (in_.has_overrun()) return std::nullopt;
    return PngChunk{type_and_data, checksum};
}

std::optional<PngHeader> read_png_header(std::string_view bytes) {
    // By colour type: grey, none, RGB, indexed, grey with alpha, none, and RGBA.
    constexpr std::array channels{1, 0, 3, 1, 2, 0, 4};
    const std::optional<PngChunk> first = PngChunks(bytes).next();
    if (!first || first->type() != "IHDR") return std::nullopt;
    ByteCursor in(first->data(), ByteCursor::Order::big_endian);
    PngHeader header;
    header.size.x = in.double_word();
    header.size.y = in.double_word();
    const int depth = in.byte();
    const std::size_t color_type = in.byte();
    if (in.has_overrun() || color_type >= channels.size()) return std::nullopt;
    header.bits_in_pixel = depth * channels[color_type];
    return header;
}

}  // namespace apsis
