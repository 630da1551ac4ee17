#include "core/image/png_writing.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>

#include "core/base/files.h"

// stb's writer takes a whole picture in one call, which can neither report progress nor be stopped.
namespace apsis {
namespace {

/// The last of zlib's quick levels.
constexpr int png_compression_level = 3;

std::string highest_byte_first(std::size_t number) {
    return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
            static_cast<char>(number)};
}

void append_png_chunk(std::string& file, std::string_view type, std::string_view data) {
    file += highest_byte_first(data.size());
    const std::size_t start = file.size();
    file.append(type).append(data);
    file += highest_byte_first(crc32_z(0, reinterpret_cast<const Bytef*>(&file[start]), file.size() - start));
}

void append_deflated(std::string& packed, z_stream& stream, std::span<std::uint8_t> bytes, int flush) {
    std::array<char, 16'384> buffer{};
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    do {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = static_cast<uInt>(buffer.size());
        deflate(&stream, flush);
        packed.append(buffer.data(), buffer.size() - stream.avail_out);
    } while (stream.avail_out == 0);
}

/// Each row goes as its difference from the one above.
std::string deflated_rows(const Image& image, const WorkProgress& progress) {
    constexpr std::uint8_t filter_up = 2;
    z_stream stream{};
    if (deflateInit(&stream, png_compression_level) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, deflateEnd);
    const std::size_t row_size = image.rgba.size() / image.height;
    const std::vector<std::uint8_t> above_first(row_size);
    std::vector<std::uint8_t> filtered(1 + row_size, filter_up);
    std::string packed;
    for (int y = 0; y < image.height; ++y) {
        progress.reach(y, image.height);
        const std::uint8_t* row = image.pixel(0, y);
        const std::uint8_t* above = y == 0 ? above_first.data() : image.pixel(0, y - 1);
        std::transform(row, row + row_size, above, filtered.begin() + 1, std::minus<std::uint8_t>());
        append_deflated(packed, stream, filtered, y + 1 == image.height ? Z_FINISH : Z_NO_FLUSH);
    }
    return packed;
}

}  // namespace

Result<std::string> png_bytes_of(const Image& image, const WorkProgress& progress) {
    if (image.width <= 0 || image.height <= 0) return fail("The picture could not be encoded, since it is empty.");
    // 8 bits a part, RGBA, and the only compression and filtering that there are, with no interlacing.
    const std::string format{8, 6, 0, 0, 0};
    std::string file = "\x89PNG\r\n\x1a\n";
    append_png_chunk(file, "IHDR", highest_byte_first(image.width) + highest_byte_first(image.height) + format);
    append_png_chunk(file, "IDAT", deflated_rows(image, progress));
    append_png_chunk(file, "IEND", "");
    return file;
}

Result<std::string> encode_png(const Image& image) {
    return png_bytes_of(image, {});
}

Result<> save_png(const Image& image, const std::string& path) {
    return encode_png(image).and_then([&](const std::string& bytes) { return files::write(path, bytes); });
}

}  // namespace apsis
