#include "editor/convert/web/zip.h"

#include <zlib.h>

#include <cstdint>
#include <new>

namespace apsis {
namespace {

/// zlib is told what to put round a stream by the size of its window.
enum class Wrapping { none = -MAX_WBITS, gzip = MAX_WBITS + 16 };

std::string deflated_within(Wrapping wrapping, std::string_view bytes) {
    constexpr int usual_memory_level = 8;
    z_stream stream{};
    const int started = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, static_cast<int>(wrapping),
                                     usual_memory_level, Z_DEFAULT_STRATEGY);
    if (started != Z_OK) throw std::bad_alloc();
    std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())), '\0');
    // zlib only reads them, though its pointer is not const.
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

/// A number in so many bytes, the lowest first.
std::string zip_field(std::size_t bytes, std::uint64_t number) {
    std::string field;
    for (std::size_t i = 0; i < bytes; ++i) field += static_cast<char>(number >> (8 * i));
    return field;
}

}  // namespace

std::string gzipped(std::string_view bytes) {
    return deflated_within(Wrapping::gzip, bytes);
}

std::string zip_of(std::string_view name, std::string_view bytes) {
    constexpr int version = 20;            // 2.0, the first that has deflate.
    constexpr int first_day = 1 << 5 | 1;  // 1 January 1980.
    const std::string packed = deflated_within(Wrapping::none, bytes);
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    const std::string no_flags = zip_field(2, 0);
    const std::string midnight = zip_field(2, 0);
    const std::string no_extras = zip_field(2, 0);
    const std::string description = zip_field(2, version) + no_flags + zip_field(2, Z_DEFLATED) + midnight +
                                    zip_field(2, first_day) + zip_field(4, checksum) + zip_field(4, packed.size()) +
                                    zip_field(4, bytes.size()) + zip_field(2, name.size()) + no_extras;
    const std::string entry = "PK\x03\x04" + description + std::string(name) + packed;

    // The file has no comment and no attributes, and lies at the start of the first disk.
    const std::string comment_disk_attributes_and_offset(14, '\0');
    const std::string directory =
        "PK\x01\x02" + zip_field(2, version) + description + comment_disk_attributes_and_offset + std::string(name);

    const std::string on_first_disk = zip_field(4, 0);
    const std::string one_file = zip_field(2, 1) + zip_field(2, 1);  // On this disk, and in all.
    const std::string no_comment = zip_field(2, 0);
    return entry + directory + "PK\x05\x06" + on_first_disk + one_file + zip_field(4, directory.size()) +
           zip_field(4, entry.size()) + no_comment;
}

}  // namespace apsis
