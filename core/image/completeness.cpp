#include "core/image/completeness.h"

#include <zlib.h>

#include "core/image/inflation.h"
#include "core/picture/jpeg_file.h"
#include "core/picture/png_file.h"

namespace apsis {
namespace {

uLong checksum_of(std::string_view bytes) {
    return crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size()));
}

}  // namespace

bool is_whole_png(std::string_view bytes) {
    PngChunks chunks(bytes);
    while (const std::optional<PngChunk> chunk = chunks.next()) {
        if (chunk->type() == "IEND") return true;
        const bool is_critical = chunk->type().front() >= 'A' && chunk->type().front() <= 'Z';
        if (is_critical && chunk->checksum != checksum_of(chunk->type_and_data)) return false;
    }
    return false;
}

PngFill png_fill(std::string_view bytes) {
    // Interlacing adds up to a few bytes a row, and some programs pad the end.
    constexpr std::size_t spare_bytes = std::size_t{1} << 20U;
    const PngHeader header = read_png_header(bytes).value_or(PngHeader{});
    const double row = 1 + std::ceil(header.size.x * header.bits_in_pixel / 8);  // Each starts with its filter.
    const auto needed = static_cast<std::size_t>(row * header.size.y);

    Inflation inflation;
    std::size_t unpacked = 0;
    PngChunks chunks(bytes);
    while (const std::optional<PngChunk> chunk = chunks.next()) {
        if (chunk->type() != "IDAT") continue;
        inflation.feed(chunk->data());
        unpacked += inflation.skip(needed + spare_bytes - unpacked);
    }
    if (unpacked < needed) return PngFill::too_little;
    return unpacked < needed + spare_bytes ? PngFill::enough : PngFill::far_too_much;
}

bool is_whole_jpeg(std::string_view bytes) {
    constexpr std::string_view end_of_image = "\xFF\xD9";
    const std::optional<JpegHeader> header = read_jpeg_header(bytes);
    return header && header->scan.find(end_of_image) != std::string_view::npos;
}

}  // namespace apsis
