#include "core/picture/jpeg_file.h"

#include <array>

#include "core/picture/byte_cursor.h"

namespace apsis {
namespace {

/// EXIF data is a TIFF file, whose first directory is a list of tagged values.
Orientation exif_orientation(std::string_view tiff) {
    constexpr int orientation_tag = 0x0112;
    // By the tag's value, from 1.
    constexpr std::array<Orientation, 8> orientations{{{false, false, false},
                                                       {false, true, false},
                                                       {false, true, true},
                                                       {false, false, true},
                                                       {true, false, false},
                                                       {true, true, false},
                                                       {true, true, true},
                                                       {true, false, true}}};
    const auto order = tiff.starts_with("II") ? ByteCursor::Order::little_endian : ByteCursor::Order::big_endian;
    ByteCursor header(tiff, order);
    header.skip(4);
    ByteCursor directory(tiff, order);
    directory.skip(header.double_word());
    for (int left = directory.word(); left > 0 && !directory.has_overrun(); --left) {
        const int tag = directory.word();
        directory.skip(6);  // Its type and count.
        const std::size_t value = directory.word();
        directory.skip(2);
        if (tag == orientation_tag && value >= 1 && value <= orientations.size()) return orientations[value - 1];
    }
    return {};
}

bool starts_jpeg_frame(int marker) {
    // All of C0 to CF do, but for two sorts of table and one that is reserved.
    return marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

}  // namespace

std::optional<JpegHeader> read_jpeg_header(std::string_view bytes) {
    constexpr int marker_prefix = 0xFF;
    constexpr int start_of_scan = 0xDA;
    constexpr int exif_marker = 0xE1;
    constexpr std::string_view exif_start{"Exif\0\0", 6};
    constexpr std::size_t length_field = 2;  // A segment's length counts itself.

    ByteCursor in(bytes, ByteCursor::Order::big_endian);
    in.skip(2);
    JpegHeader header;
    while (!in.has_overrun()) {
        const bool is_stray_byte = in.byte() != marker_prefix;
        if (is_stray_byte) continue;
        int marker = in.byte();
        while (marker == marker_prefix) marker = in.byte();
        if (marker == start_of_scan) {
            header.scan = in.rest();
            return header;
        }
        const std::string_view segment = in.bytes(in.word() - length_field);
        if (marker == exif_marker && segment.starts_with(exif_start))
            header.orientation = exif_orientation(segment.substr(exif_start.size()));
        if (starts_jpeg_frame(marker) && header.stored_size == Vec2{}) {
            ByteCursor frame(segment, ByteCursor::Order::big_endian);
            frame.skip(1);
            header.stored_size.y = frame.word();
            header.stored_size.x = frame.word();
        }
    }
    return std::nullopt;
}

}  // namespace apsis
