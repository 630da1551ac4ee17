#pragma once

#include <string>

#include "core/base/files.h"
#include "tests/support/scratch.h"

namespace apsis::test {

/// A JPEG that is stored 32 px wide and 16 high, black but for its top left quarter, with that EXIF orientation.
inline std::string turned_jpeg(int orientation, bool is_big_endian = true) {
    using namespace std::string_literals;
    const char value = static_cast<char>(orientation);
    const std::string tiff = is_big_endian ? "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + value + "\0\0\0\0\0\0"s
                                           : "II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + value + "\0\0\0\0\0\0\0"s;
    const std::string exif = "\xFF\xE1\0"s + static_cast<char>(8 + tiff.size()) + "Exif\0\0"s + tiff;
    return files::read(source_path("tests/fuzz/inputs/seed-picture.jpg")).value().insert(2, exif);
}

}  // namespace apsis::test
