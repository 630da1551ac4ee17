#include <random>

#include "core/image/image.h"
#include "core/picture/picture_file.h"
#include "tests/support/aseprite_bytes.h"
#include "tests/support/check.h"
#include "tests/support/painting.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr Color ink_red = rgb(0xff0000);
constexpr Color ink_green = rgb(0x00ff00);
constexpr Color ink_blue = rgb(0x0000ff);
constexpr Color ink_white = rgb(0xffffff);
constexpr Color no_ink{0, 0, 0, 0};

using Inks = std::vector<Color>;

Result<Image> decoded_aseprite(const std::string& bytes, int frame = 0) {
    const Scratch scratch;
    return load_image(frame_path(scratch.write("a.aseprite", bytes), frame));
}

/// Row by row.
Inks inks_of(const std::string& bytes, int frame = 0) {
    const Image image = decoded_aseprite(bytes, frame).value();
    Inks inks;
    for (int i = 0; i < image.width * image.height; ++i)
        inks.push_back(pixel_color(image, i % image.width, i / image.width));
    return inks;
}

/// Of a file of one pixel and one frame.
Color only_ink(const std::vector<std::string>& chunks, int flags = 1) {
    return inks_of(ase::file({.flags = flags}, {ase::frame(chunks)})).at(0);
}

std::string dot_cel(const ase::Cel& cel, Color color) {
    return ase::cel(cel, ase::rgba({color}));
}

std::string refusal_of_aseprite(const std::string& bytes) {
    const Result<Image> image = decoded_aseprite(bytes);
    return image ? "" : image.error().message;
}

/// It has each sort of layer and cel.
std::string varied_aseprite() {
    return ase::file(
        {.width = 4, .height = 2, .depth = 8, .flags = 3},
        {ase::frame({ase::palette(0, {no_ink, ink_red, ink_blue}),
                     ase::tileset(2, 2, std::string("\0\0\0\0\1\2\2\1", 8)), ase::layer({.type = 1, .opacity = 200}),
                     ase::layer({.depth = 1, .blend = 3}), ase::layer({.type = 2}), ase::tags({{"run", 0, 1, 2}}),
                     ase::cel({.layer = 1, .width = 2}, "\1\2"),
                     ase::tilemap_cel({.layer = 2, .width = 2}, {0, 1 | ase::flip_x})}),
         ase::frame({ase::linked_cel({.layer = 1, .z_index = 1}, 0), ase::raw_cel({.layer = 2}, "\2")})});
}

}  // namespace

TEST_CASE("an Aseprite file tells its size, timings and tags") {
    const std::string tags =
        ase::tags({{"idle", 0, 0}, {"back", 0, 2, 1}, {"bob", 1, 2, 2, 1}, {"läuft\xff", 1, 9, 3}});
    const PictureFacts facts =
        picture_facts_of(ase::file({24, 16}, {ase::frame({tags}, 250), ase::frame({}, 0), ase::frame({}, 40)})).value();
    CHECK(facts.size == Vec2{24, 16});
    CHECK(facts.frame_seconds == std::vector{0.25, 0.07, 0.04});
    const auto fields_of = [&](int i) {
        const PictureTag& tag = facts.tags.at(i);
        return std::tuple(tag.name, tag.first, tag.last, tag.reversed, tag.ping_pong, tag.plays);
    };
    CHECK(fields_of(0) == std::tuple("idle", 0, 0, false, false, 0));
    CHECK(fields_of(1) == std::tuple("back", 0, 2, true, false, 0));
    CHECK(fields_of(2) == std::tuple("bob", 1, 2, false, true, 1));
    CHECK(fields_of(3) == std::tuple("läuft\uFFFD", 1, 2, true, true, 0));
}

TEST_CASE("each frame has a path, and the file's own path gives the first") {
    const Scratch scratch;
    const std::string path = scratch.write("Hero.ASE", ase::flashing(2, {ink_red, ink_green}));
    CHECK(pixel_color(load_image(path).value(), 1, 1) == ink_red);
    CHECK(pixel_color(load_image(frame_path(path, 1)).value(), 1, 1) == ink_green);
    CHECK(still_path(path) == frame_path(path, 0));
    CHECK(image_size(frame_path(path, 1)) == Vec2{2, 2});
    CHECK(has(load_image(frame_path(path, 2)).error().message, "Hero.ASE: it has no frame 3."));

    scratch.write("Hero.ASE", ase::flashing(3, {ink_blue, ink_white}));
    CHECK(pixel_color(load_image(frame_path(path, 1)).value(), 2, 2) == ink_white);

    const std::string alone = scratch.write("gone.ase.frames/4.png", encode_png(flat_image(1, 1, ink_blue)).value());
    CHECK(pixel_color(load_image(alone).value(), 0, 0) == ink_blue);
}

TEST_CASE("raw, packed and linked cels lie where they say, cut to the canvas") {
    const std::string pixels = ase::rgba({ink_red, ink_green, ink_blue, ink_white});
    const std::string bytes =
        ase::file({2, 2}, {ase::frame({ase::layer(), ase::cel({.x = -1, .y = -1, .width = 2, .height = 2}, pixels)}),
                           ase::frame({ase::raw_cel({.x = 1, .width = 2, .height = 2}, pixels)}),
                           ase::frame({ase::linked_cel({.y = 1}, 1)}), ase::frame({})});
    CHECK(inks_of(bytes, 0) == Inks{ink_white, no_ink, no_ink, no_ink});
    CHECK(inks_of(bytes, 1) == Inks{no_ink, ink_red, no_ink, ink_blue});
    CHECK(inks_of(bytes, 2) == Inks{no_ink, no_ink, ink_red, ink_green});
    CHECK(inks_of(bytes, 3) == Inks(4, no_ink));
}

TEST_CASE("grey and indexed pixels get their colours") {
    CHECK(inks_of(ase::file({.depth = 16}, {ase::frame({ase::layer(), ase::cel({}, "\x40\x80")})})) ==
          Inks{{64, 64, 64, 128}});

    const ase::Header indexed{.width = 3, .depth = 8, .clear_index = 1};
    const std::string palette = ase::palette(0, {ink_red, ink_green, ink_blue});
    const std::string cel = ase::cel({.width = 3}, std::string("\0\1\2", 3));
    const std::string bytes = ase::file(indexed, {ase::frame({palette, ase::layer(), cel}),
                                                  ase::frame({ase::palette(2, {ink_white}), ase::linked_cel({}, 0)})});
    CHECK(inks_of(bytes, 0) == Inks{ink_red, no_ink, ink_blue});
    CHECK(inks_of(bytes, 1) == Inks{ink_red, no_ink, ink_white});
    const std::string background = ase::layer({.flags = 1 + 8});
    CHECK(inks_of(ase::file(indexed, {ase::frame({palette, background, cel})})) == Inks{ink_red, ink_green, ink_blue});

    const std::string packets = ase::word(1) + "\2\1\x3f\x3f\x3f";
    const auto last_ink = [&](const std::vector<std::string>& chunks) {
        return inks_of(ase::file(indexed, {ase::frame(chunks)})).back();
    };
    CHECK(last_ink({ase::chunk(0x0004, packets), ase::layer(), cel}) == rgb(0x3f3f3f));
    CHECK(last_ink({ase::chunk(0x0011, packets), ase::layer(), cel}) == ink_white);
    CHECK(last_ink({palette, ase::chunk(0x0004, packets), ase::layer(), cel}) == ink_blue);
}

TEST_CASE("hidden layers, what lies in hidden groups, and references are left out") {
    CHECK(only_ink({ase::layer({.flags = 0, .type = 1}), ase::layer({.type = 1, .depth = 1}), ase::layer({.depth = 2}),
                    ase::layer(), ase::layer({.flags = 0}), ase::layer({.flags = 1 + 64}),
                    dot_cel({.layer = 2, .z_index = 9}, ink_red), dot_cel({.layer = 3}, ink_green),
                    dot_cel({.layer = 4}, ink_blue), dot_cel({.layer = 5}, ink_white)}) == ink_green);
}

TEST_CASE("opacity is the layer's times the cel's, and a group's counts if the file says so") {
    const std::vector<std::string> faint{ase::layer({.opacity = 102}), dot_cel({.opacity = 85}, ink_red)};
    CHECK(only_ink(faint) == Color{255, 0, 0, 34});
    CHECK(only_ink(faint, 0) == Color{255, 0, 0, 85});

    const std::vector<std::string> grouped{ase::layer(),
                                           ase::layer({.type = 1, .opacity = 51}),
                                           ase::layer({.depth = 1}),
                                           ase::layer({.depth = 1}),
                                           dot_cel({}, ink_red),
                                           dot_cel({.layer = 2}, ink_green),
                                           dot_cel({.layer = 3}, ink_blue)};
    CHECK(only_ink(grouped, 1) == ink_blue);
    CHECK(only_ink(grouped, 3) == Color{204, 0, 51});
}

TEST_CASE("a cel's z-index moves it among the layers, and wins a tie") {
    const auto top_ink = [](int first, int second) {
        return only_ink({ase::layer(), ase::layer(), dot_cel({.z_index = first}, ink_red),
                         dot_cel({.layer = 1, .z_index = second}, ink_green)});
    };
    CHECK(top_ink(0, 0) == ink_green);
    CHECK(top_ink(1, 0) == ink_red);
    CHECK(top_ink(0, -1) == ink_red);
    CHECK(top_ink(1, 1) == ink_green);
}

TEST_CASE("each blend mode mixes as the W3C defines it, and only with what is there") {
    constexpr Color below{204, 102, 51};
    constexpr Color above{51, 153, 230};
    const std::vector<Color> expected{{51, 153, 230},  {41, 61, 46},    {214, 194, 235}, {173, 122, 92},
                                      {51, 102, 51},   {204, 153, 230}, {255, 255, 255}, {0, 0, 29},
                                      {82, 133, 215},  {180, 114, 102}, {153, 51, 179},  {173, 133, 189},
                                      {59, 146, 212},  {217, 98, 38},   {47, 149, 226},  {208, 106, 55},
                                      {255, 255, 255}, {153, 0, 0},     {255, 170, 57}};
    for (int mode = 0; mode < std::ssize(expected); ++mode) {
        CAPTURE(mode);
        const std::string top = ase::layer({.blend = mode});
        CHECK(only_ink({ase::layer(), top, dot_cel({}, below), dot_cel({.layer = 1}, above)}) == expected[mode]);
        CHECK(only_ink({ase::layer(), top, dot_cel({.layer = 1}, above)}) == above);
    }
}

TEST_CASE("a tilemap's tiles are flipped and turned as their bits say") {
    const std::string tiles = ase::rgba({no_ink, no_ink, no_ink, no_ink, ink_red, ink_green, ink_blue, ink_white});
    const auto inks_of_tile = [&](std::uint32_t tile) {
        return inks_of(ase::file({2, 2}, {ase::frame({ase::tileset(2, 2, tiles), ase::layer({.type = 2}),
                                                      ase::tilemap_cel({.x = -2, .width = 2}, {0, tile})})}));
    };
    CHECK(inks_of_tile(1) == Inks{ink_red, ink_green, ink_blue, ink_white});
    CHECK(inks_of_tile(1 | ase::flip_x) == Inks{ink_green, ink_red, ink_white, ink_blue});
    CHECK(inks_of_tile(1 | ase::flip_y) == Inks{ink_blue, ink_white, ink_red, ink_green});
    CHECK(inks_of_tile(1 | ase::swap_axes | ase::flip_x) == Inks{ink_blue, ink_red, ink_white, ink_green});
    CHECK(inks_of_tile(0) == Inks(4, no_ink));
    CHECK(inks_of_tile(77) == Inks(4, no_ink));
    CHECK(has(refusal_of_aseprite(ase::file({}, {ase::frame({ase::layer({.type = 2}), ase::tilemap_cel({}, {1})})})),
              "has its tiles in another file"));
}

TEST_CASE("an Aseprite file past a limit is refused before anything is unpacked") {
    const std::string huge_cel = ase::cel({.width = 20'000, .height = 20'000}, "");
    const std::vector<std::string> layers(1001, ase::layer());
    CHECK(has(refusal_of_aseprite(ase::file({20'000, 1}, {ase::frame({})})), "16,384 px a side"));
    CHECK(has(refusal_of_aseprite(ase::file({16'000, 16'000}, {ase::frame({})})), "100 million px"));
    CHECK(has(refusal_of_aseprite(ase::file({}, {ase::frame({ase::layer(), huge_cel})})), "200 million px"));
    CHECK(has(refusal_of_aseprite(ase::file({9000, 9000}, std::vector(30, ase::frame({})))), "2,000 million px"));
    CHECK(has(refusal_of_aseprite(ase::file({}, std::vector(10'001, ase::frame({})))), "10001 frames"));
    CHECK(has(refusal_of_aseprite(ase::file({}, {ase::frame(layers)})), "more layers than"));
    CHECK(has(refusal_of_aseprite(ase::file({}, {ase::frame({ase::tileset(1 << 30, 64, "")})})), "a tileset"));
}

TEST_CASE(
    "an Aseprite file that is cut anywhere is refused, and one that is changed anywhere is drawn if it is sound") {
    const Scratch scratch;
    const std::string whole = varied_aseprite();
    REQUIRE(probe_image(scratch.write("whole.ase", whole)).has_value());
    for (std::size_t size = 0; size < whole.size(); ++size)
        CHECK_FALSE(picture_facts_of(whole.substr(0, size)).has_value());

    std::mt19937 random(3);
    int refused = 0;
    constexpr std::size_t after_size = 12;
    for (std::size_t at = after_size; at < whole.size(); ++at) {
        std::string changed = whole;
        changed[at] = static_cast<char>(random());
        const std::string path = scratch.write(std::to_string(at) + ".ase", changed);
        const bool is_sound = probe_image(path).has_value();
        const bool is_drawn = load_image(path) && load_image(frame_path(path, 1));
        CHECK(is_drawn == is_sound);
        if (!is_sound) ++refused;
    }
    CHECK(refused > 50);
}
