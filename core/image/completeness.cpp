#include "core/image/completeness.h"

#include <zlib.h>

#include <cstdint>

namespace apsis {
namespace {

std::uint32_t big_endian_number(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes) number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

uLong checksum_of(std::string_view bytes) {
    return crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size()));
}

}  // namespace

bool is_whole_png(std::string_view bytes) {
    constexpr std::size_t signature_size = 8;
    // A chunk is its length, its type, its data and its checksum. All but the data are one word each.
    constexpr std::size_t word = 4;
    std::size_t at = signature_size;
    while (at + 3 * word <= bytes.size()) {
        const std::size_t length = big_endian_number(bytes.substr(at, word));
        if (length > bytes.size() - at - 3 * word) return false;
        const std::string_view type_and_data = bytes.substr(at + word, word + length);
        if (type_and_data.starts_with("IEND")) return true;
        const bool is_critical = type_and_data.front() >= 'A' && type_and_data.front() <= 'Z';
        const std::uint32_t checksum = big_endian_number(bytes.substr(at + 2 * word + length, word));
        if (is_critical && checksum != checksum_of(type_and_data)) return false;
        at += 3 * word + length;
    }
    return false;
}

bool is_whole_jpeg(std::string_view bytes) {
    constexpr std::string_view start_of_scan = "\xFF\xDA";
    constexpr std::string_view end_of_image = "\xFF\xD9";
    constexpr std::string_view padding = "\xFF\xFF";
    // A segment is a marker, and a length that counts itself. One may hold a thumbnail, with an end of its own.
    constexpr std::size_t marker_size = 2;
    constexpr std::size_t length_size = 2;
    std::size_t at = bytes.find('\xFF', marker_size);
    while (at != std::string_view::npos && at + marker_size + length_size <= bytes.size()) {
        const std::string_view marker = bytes.substr(at, marker_size);
        if (marker == start_of_scan) return bytes.find(end_of_image, at) != std::string_view::npos;
        const std::size_t length = big_endian_number(bytes.substr(at + marker_size, length_size));
        at = bytes.find('\xFF', marker == padding ? at + 1 : at + marker_size + length);
    }
    return false;
}

}  // namespace apsis
