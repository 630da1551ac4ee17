#include "core/image/completeness.h"
#include "core/image/image.h"
#include "tests/support/check.h"

using namespace apsis;

TEST_CASE("a PNG is not whole if it is cut anywhere, or any byte of its pixels has changed") {
    const std::string png = encode_png(Image(8, 8)).value();
    CHECK(is_whole_png(png));
    CHECK(is_whole_png(png + "trailing bytes"));
    for (std::size_t size = 0; size < png.size(); ++size) CHECK_FALSE(is_whole_png(png.substr(0, size)));
    for (std::size_t at = png.find("IDAT"); at < png.find("IEND") - 4; ++at) {
        std::string changed = png;
        changed[at] ^= 1;
        CHECK_FALSE(is_whole_png(changed));
    }
}

TEST_CASE("a JPEG is not whole if it is cut anywhere, though its thumbnail has an end") {
    using namespace std::string_literals;
    const std::string thumbnail = "\xFF\xE1\x00\x08\xFF\xD8\xFF\xDA\xFF\xD9"s;
    const std::string jpeg = "\xFF\xD8" + thumbnail + "\xFF\xFF\xDA\x00\x02\x12\xFF\x00\x34\xFF\xD9"s;
    CHECK(is_whole_jpeg(jpeg));
    for (std::size_t size = 0; size < jpeg.size(); ++size) CHECK_FALSE(is_whole_jpeg(jpeg.substr(0, size)));
}
