#include <set>
#include "core/format/level_file.h"
#include "core/scene/looks.h"
#include "editor/convert/pictures/level_picture.h"
#include "editor/convert/pictures/raster.h"
#include "tests/editor/command.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a tile is drawn with each of its eight flips as Tiled defines them") {
    // The red tile has a white bar along the left half of its top.
    for (int bits = 0; bits < 8; ++bits) {
        const Flips flips{bits % 2 == 1, bits / 2 % 2 == 1, bits >= 4};
        const Tiles tiles{.cell = {16, 16},
                          .image = source_path("tests/fixtures/maps/tiles.png"),
                          .map = TileMap({{.region = Rect{{16, 0}, {16, 16}}}}, {{{}, 0, flips}})};
        Scene scene;
        scene.add(look_of({.kind = tiles}, {}));
        const Image image = rasterized(scene, {{8, 8}, 1, {1, 0}, {16, 16}});
        const auto green_at = [&](Vec2 from_middle) {
            const Cell at = cell_at(flips.apply(from_middle) + Vec2{8, 8});
            return static_cast<int>(image.pixel(at.column, at.row)[1]);
        };
        CHECK_MESSAGE(green_at({-1.5, -6.5}) == 255, bits);
        CHECK_MESSAGE(green_at({-6.5, -1.5}) == 0x40, bits);
        CHECK_MESSAGE(green_at({1.5, -6.5}) == 0x40, bits);
    }
}

TEST_CASE("a picture shows the level, and each extra that is asked for; a sign's text stays text") {
    const Scratch scratch;
    const std::string level = scratch.path("a.level.json");
    REQUIRE(save_level(flat({spawn_at(),
                             block("f", -100, 0, 400, 50),
                             {"b", Button{}, {60, -3}},
                             {"d", Door{}, {200, -48}},
                             wire("w", {{"b"}, {"d"}}),
                             {"g", Goal{}, {120, -24}},
                             {"s", Sign{"</text><b>&\x01"}, {0, -100}}}),
                       level)
                .has_value());
    for (const std::string format : {"png", "svg"}) {
        std::set<std::string> pictures;
        for (const char* extra : {"--scale=1", "--gravity", "--wires", "--route"}) {
            REQUIRE(
                apsis_command({"export", level, "--to", format, "--out", scratch.path("a." + format), extra}).status ==
                0);
            pictures.insert(scratch.read("a." + format));
        }
        CHECK(pictures.size() == 4);
    }
    CHECK(has(scratch.read("a.svg"), ">&lt;/text&gt;&lt;b&gt;&amp; </tspan>"));
    const Image image = load_image(scratch.path("a.png")).value();
    CHECK(image.width == 596);
    CHECK(image.pixel(300, image.height - 60)[0] == 0x3b);
    CHECK(has(apsis_command({"export", level, "--to", "png", "--out", scratch.path("a.png"), "--scale", "100"}).err,
              "past the limit"));
}

TEST_CASE("a sphere is shaded as the window shades it, from 1.12 times its colour to the night's blue") {
    const DiscGradient gradient = gradient_of({.color = Color{250, 100, 0, 255}, .shading = Disc::Shading::sphere});
    CHECK(gradient.stops.front().second == Color{255, 112, 0, 255});
    CHECK(gradient.stops.back().second == Color{88, 43, 33, 255});
}
