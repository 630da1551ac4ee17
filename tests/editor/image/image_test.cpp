#include "core/image/image.h"

#include <fmt/core.h>

#include "core/image/pixels.h"
#include "core/picture/picture_file.h"
#include "tests/support/aseprite_bytes.h"
#include "tests/support/check.h"
#include "tests/support/painting.h"
#include "tests/support/turned_jpeg.h"

using namespace apsis;
using namespace apsis::test;

namespace {

std::string png_number(std::int64_t value) {
    const std::string bytes = ase::dword(value);
    return {bytes.rbegin(), bytes.rend()};
}

std::string png_chunk(const std::string& type, const std::string& data) {
    const std::string checked = type + data;
    const uLong checksum = crc32(0, reinterpret_cast<const Bytef*>(checked.data()), static_cast<uInt>(checked.size()));
    return png_number(std::ssize(data)) + checked + png_number(static_cast<std::int64_t>(checksum));
}

/// Of one bit a pixel, with sound checksums whatever it holds.
std::string black_png(int width, int height, std::size_t unpacked_size) {
    return "\x89PNG\r\n\x1a\n" + png_chunk("IHDR", png_number(width) + png_number(height) + "\1" + ase::zeros(4)) +
           png_chunk("IDAT", ase::packed(ase::zeros(unpacked_size))) + png_chunk("IEND", "");
}

}  // namespace

TEST_CASE("a JPEG is turned upright as its EXIF data says") {
    const Scratch scratch;
    // Where the stored top left corner belongs, by orientation from 1.
    const Points corners{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        CAPTURE(orientation);
        const std::string path =
            scratch.write(fmt::format("{}.jpg", orientation), turned_jpeg(orientation, orientation % 2 == 0));
        const Vec2 size = orientation < 5 ? Vec2{32, 16} : Vec2{16, 32};
        CHECK(read_picture_facts(path).value().size == size);
        CHECK(probe_image(path).has_value());
        const Image image = load_image(path).value();
        REQUIRE(size_of(image) == size);
        for (const Vec2 corner : {Vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
            const Vec2 at = scaled(corner, size - Vec2{1, 1});
            const bool is_white = image.pixel(static_cast<int>(at.x), static_cast<int>(at.y))[0] > 128;
            CHECK(is_white == (corner == corners[orientation - 1]));
        }
    }
    CHECK(image_size(scratch.write("odd.jpg", turned_jpeg(9))) == Vec2{32, 16});
}

TEST_CASE("a picture of over 100 million px is refused by its header, and one within that is sound") {
    const Scratch scratch;
    const std::string huge = scratch.write("huge.png", black_png(16'384, 16'384, 10));
    const std::string message = huge + ": the picture is 16384 × 16384 px, past the limit of 100 million px in all.";
    CHECK(has(probe_image(huge).error().message, message));
    CHECK(has(load_image(huge).error().message, message));
    CHECK(has(read_picture_facts(huge).error().message, message));
    CHECK(has(probe_image(scratch.write("long.png", black_png(16'385, 1, 10))).error().message, "16,384 px a side"));
    CHECK(probe_image(scratch.write("large.png", black_png(16'384, 6000, std::size_t{2049} * 6000))).has_value());
}

TEST_CASE("a PNG whose pixels unpack to too little, or to far too much, is damaged") {
    const Scratch scratch;
    CHECK(load_image(scratch.write("sound.png", black_png(8, 8, 16))).has_value());
    for (const std::size_t size : {15, 2'000'000}) {
        const std::string path = scratch.write(fmt::format("{}.png", size), black_png(8, 8, size));
        CHECK(has(probe_image(path).error().message, "damaged"));
        CHECK(has(load_image(path).error().message, "damaged"));
    }
}

TEST_CASE("a picture is halved until it fits, and its clear pixels lend no colour") {
    const Image stripes = painted_image(64, 6, [](int x, int) {
        return x % 2 == 0 ? Color{0, 0, 0, 0} : rgb(0xff8000);
    });
    CHECK(size_of(shrunk_to_fit(stripes, 64, 1000)) == Vec2{64, 6});
    CHECK(size_of(shrunk_to_fit(stripes, 64, 100)) == Vec2{32, 3});
    const Image small = shrunk_to_fit(stripes, 8, 1000);
    CHECK(size_of(small) == Vec2{8, 1});
    CHECK(pixel_color(small, 7, 0) == Color{255, 128, 0, 128});
}

TEST_CASE("clear pixels take the colour of the nearest that is not, on every side") {
    Image image = painted_image(9, 5, [](int x, int y) {
        if (y != 2 || x % 4 != 2) return Color{0, 0, 0, 0};
        return x == 2 ? rgb(0xff0000) : rgb(0x0000ff);
    });
    bleed_colors(image);
    CHECK(pixel_color(image, 0, 0) == Color{255, 0, 0, 0});
    CHECK(pixel_color(image, 3, 4) == Color{255, 0, 0, 0});
    CHECK(pixel_color(image, 5, 0) == Color{0, 0, 255, 0});
    CHECK(pixel_color(image, 8, 4) == Color{0, 0, 255, 0});
}
