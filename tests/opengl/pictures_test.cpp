#include <fmt/core.h>

#include <random>
#include <set>

#include "core/picture/picture_facts.h"
#include "editor/convert/pictures/raster.h"
#include "editor/convert/pictures/svg.h"
#include "tests/opengl/graphics_card.h"
#include "tests/support/aseprite_bytes.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/painting.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"

// How pictures are cut, repeated and filtered: by OpenGL, in a PNG, and in an SVG as librsvg shows it.

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr Color pure_red = rgb(0xff0000);
constexpr Color pure_green = rgb(0x00ff00);
constexpr Color pure_blue = rgb(0x0000ff);
constexpr Color pure_white = rgb(0xffffff);
constexpr Color clear_black{0, 0, 0, 0};

struct Studio {
    Scratch scratch;
    GraphicsCard card;

    std::string saved(const std::string& name, const Image& image) const {
        return scratch.write(name, encode_png(image).value());
    }

    /// What each renderer makes of the shapes, by its name. Only OpenGL's camera can turn.
    std::map<std::string, Image> renderings(const Shapes& shapes, const Camera& camera) const {
        const Scene scene = on_black(shapes);
        std::map<std::string, Image> images{{"OpenGL", card.renderer->picture_of(scene, camera)}};
        if (camera.turn != Vec2{1, 0}) return images;
        images["PNG"] = rasterized(scene, camera);
        const std::string svg = scratch.write("scene.svg", svg_of(scene, camera, ""));
        REQUIRE(run_program({"rsvg-convert", svg, "--output", scratch.path("scene.png")}) == 0);
        images["SVG"] = load_image(scratch.path("scene.png")).value();
        return images;
    }
};

/// The least and the most of one channel, among the pixels whose places in the world pass a test.
std::pair<int, int> channel_range(const Image& image, const Camera& camera, int channel, auto is_counted) {
    std::pair range{255, 0};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (!is_counted(camera.to_world({x + 0.5, y + 0.5}))) continue;
            const int value = image.pixel(x, y)[channel];
            range = {std::min(range.first, value), std::max(range.second, value)};
        }
    }
    REQUIRE(range.first <= range.second);
    return range;
}

std::shared_ptr<const PointLists> one_ring(Points ring) {
    return std::make_shared<const PointLists>(PointLists{std::move(ring)});
}

/// A band round the origin, from radius 60 to 80, with a piece for each edge, as a planet's strip has.
Shapes planet_strip(const std::string& path, const Box& region) {
    constexpr int step = 15;
    const double to_corner = 1 / direction(step / 2.0).x;
    Shapes pieces;
    for (int angle = 0; angle < 360; angle += step) {
        const Vec2 up = direction(angle + step / 2.0);
        const Vec2 from = direction(angle) * to_corner;
        const Vec2 to = direction(angle + step) * to_corner;
        pieces.emplace_back(Picture{.path = path,
                                    .frame = {{up * 70, right_of(up)}, {4, 10}},
                                    .region = region,
                                    .outline = one_ring({from * 80, to * 80, to * 60, from * 60}),
                                    .repeats_x = true});
    }
    return pieces;
}

/// Green, with red round it.
Image green_in_red_sheet() {
    return painted_image(48, 48, [](int x, int y) { return x / 16 == 1 && y / 16 == 1 ? pure_green : pure_red; });
}
constexpr Box middle_of_sheet{{16, 16}, {32, 32}};

}  // namespace

TEST_CASE("a region repeats to fill its outline, however far that lies from its frame") {
    const Studio studio;
    const std::string path = studio.saved("checks.png", painted_image(12, 12, [](int x, int y) {
                                              if (x < 2 || y < 2 || x >= 10 || y >= 10) return pure_red;
                                              return (x < 6) == (y < 6) ? pure_green : pure_blue;
                                          }));
    const Vec2 far{800'000, -480'000};
    const Camera camera{.centre = far, .zoom = 1, .size = {96, 96}};
    const Picture fill{.path = path,
                       .frame = {{{8, 8}}, {8, 8}},
                       .region = {{2, 2}, {10, 10}},
                       .outline = one_ring(TurnedBox{{far}, {40, 40}}.outline()),
                       .repeats_x = true,
                       .repeats_y = true};
    for (const auto& rendering : studio.renderings({fill}, camera)) {
        CAPTURE(rendering.first);
        const Image& image = rendering.second;
        CHECK(channel_range(image, camera, 0, [](Vec2) { return true; }).second == 0);
        for (const int copy : {16, 48, 64}) {
            CHECK(pixel_color(image, copy + 4, 20) == pure_green);
            CHECK(pixel_color(image, copy + 12, 20) == pure_blue);
            CHECK(pixel_color(image, 20, copy + 12) == pure_blue);
        }
        CHECK(pixel_color(image, 4, 20) == rgb(0));
    }
}

TEST_CASE("a strip that repeats across takes no colour from its other side, and ends at its frame") {
    const Studio studio;
    const std::string path =
        studio.saved("strip.png", painted_image(8, 16, [](int, int y) { return y < 8 ? pure_green : pure_red; }));
    const Pose pose{{0.3, 0.4}, direction(10)};
    const Picture strip{.path = path,
                        .frame = {pose, {12, 24}},
                        .outline = one_ring(TurnedBox{pose, {100, 40}}.outline()),
                        .repeats_x = true};
    for (const double zoom : {0.3, 1.0, 2.7}) {
        const Camera camera{.zoom = zoom, .size = {200, 200}};
        for (const auto& rendering : studio.renderings({strip}, camera)) {
            CAPTURE(rendering.first);
            CAPTURE(zoom);
            const auto in_upper_part = [&](Vec2 at) { return pose.to_local(at).y < -12; };
            const auto past_frame = [&](Vec2 at) { return std::abs(pose.to_local(at).y) > 24 + 1.5 / zoom; };
            CHECK(channel_range(rendering.second, camera, 0, in_upper_part).second == 0);
            CHECK(channel_range(rendering.second, camera, 1, in_upper_part).second == 255);
            CHECK(channel_range(rendering.second, camera, 1, past_frame).second == 0);
        }
    }
}

TEST_CASE("pieces that abut show no seam, whether opaque or not") {
    const Studio studio;
    for (const std::uint8_t opacity : {255, 128}) {
        const std::string path = studio.saved(fmt::format("{}.png", opacity), flat_image(8, 20, {0, 255, 0, opacity}));
        for (const double zoom : {0.6, 1.0, 1.37}) {
            const Camera camera{.centre = {0.21, 0.13}, .zoom = zoom, .size = {240, 240}};
            for (const auto& rendering : studio.renderings(planet_strip(path, {}), camera)) {
                CAPTURE(rendering.first);
                CAPTURE(zoom);
                const auto [least, most] =
                    channel_range(rendering.second, camera, 1, [](Vec2 at) { return std::abs(length(at) - 70) < 7; });
                CHECK(least >= opacity - 2);
                CHECK(most <= opacity + 2);
            }
        }
    }
}

TEST_CASE("a picture's outline has a smooth edge, convex or not") {
    const Studio studio;
    const std::string path = studio.saved("white.png", flat_image(4, 4, pure_white));
    const Camera camera{.size = {200, 200}};
    const Points wedge{{-90, -10}, {90, 0}, {90, 60}, {-90, 60}};
    const Points notched{{-90, -10}, {90, 0}, {90, 60}, {0, 30}, {-90, 60}};
    for (const Points& ring : {wedge, notched}) {
        const Picture picture{.path = path, .frame = {{}, {90, 90}}, .outline = one_ring(ring)};
        for (const auto& rendering : studio.renderings({picture}, camera)) {
            CAPTURE(rendering.first);
            // The top falls by a pixel in 18, so each column must hold that much less than the one before.
            const auto height_of_column = [&](int x) {
                double height = 0;
                for (int y = 80; y < 110; ++y) height += rendering.second.pixel(x, y)[0] / 255.0;
                return height;
            };
            double worst = 0;
            for (int x = 20; x < 180; ++x)
                worst = std::max(worst, std::abs(height_of_column(x) - height_of_column(x + 1) - 1 / 18.0));
            CHECK(worst < 0.15);
        }
    }
}

TEST_CASE("clear pixels leave no dark fringe, enlarged or shrunk") {
    const Studio studio;
    const std::string path =
        studio.saved("dots.png", painted_image(64, 64, [](int x, int y) {
                         return x % 8 >= 3 && x % 8 < 6 && y % 8 >= 3 && y % 8 < 6 ? pure_white : clear_black;
                     }));
    const Shapes shapes{RoundBox{{{}, {500, 500}}, 0, pure_white},
                        Picture{.path = path, .frame = {{{0.3, 0.2}}, {32, 32}}}};
    for (const double zoom : {0.3, 3.3}) {
        const Camera camera{.zoom = zoom, .size = {120, 120}};
        for (const auto& rendering : studio.renderings(shapes, camera)) {
            CAPTURE(rendering.first);
            CHECK(channel_range(rendering.second, camera, 0, [](Vec2) { return true; }).first >= 253);
        }
    }
}

TEST_CASE("a region takes no colour from its neighbours in the sheet") {
    const Studio studio;
    const std::string path = studio.saved("sheet.png", green_in_red_sheet());
    const Shapes shapes{
        Picture{.path = path, .frame = {{{0.3, 0.2}, direction(20)}, {8, 8}}, .region = middle_of_sheet},
        Picture{.path = path, .frame = {{{20.3, 0.2}}, {8, 8}}, .region = {{17, 19}, {30, 31}}}};
    for (const double zoom : {0.2, 0.45, 1.0, 3.3}) {
        const Camera camera{.zoom = zoom, .size = {200, 120}};
        for (const auto& rendering : studio.renderings(shapes, camera)) {
            CAPTURE(rendering.first);
            CAPTURE(zoom);
            CHECK(channel_range(rendering.second, camera, 0, [](Vec2) { return true; }).second == 0);
            CHECK(channel_range(rendering.second, camera, 1, [](Vec2) { return true; }).second == 255);
        }
    }
}

TEST_CASE("tiles show no seam at any zoom or angle, crisp or smooth") {
    const Studio studio;
    const std::string path = studio.saved("sheet.png", green_in_red_sheet());
    std::mt19937 random(7);
    std::uniform_real_distribution<double> share(0, 1);
    for (int round = 0; round < 24; ++round) {
        CAPTURE(round);
        const Pose layer{{}, round % 4 == 1 ? direction(360 * share(random)) : Vec2{1, 0}};
        const Camera camera{.centre = {8 * share(random), 8 * share(random)},
                            .zoom = std::exp2(6 * share(random) - 3),
                            .turn = round % 4 == 2 ? direction(360 * share(random)) : Vec2{1, 0},
                            .size = {160, 160}};
        Shapes tiles;
        for (int row = -4; row < 4; ++row) {
            for (int column = -4; column < 4; ++column)
                tiles.emplace_back(
                    Picture{.path = path,
                            .frame = {{layer.to_world(Vec2{column + 0.5, row + 0.5} * 16), layer.turn}, {8, 8}},
                            .flip_x = column % 2 == 0,
                            .region = middle_of_sheet,
                            .crisp = round % 3 != 0});
        }
        for (const auto& rendering : studio.renderings(tiles, camera)) {
            CAPTURE(rendering.first);
            const auto is_inside = [&](Vec2 at) { return length(at) < 48; };
            CHECK(channel_range(rendering.second, camera, 0, is_inside).second == 0);
            CHECK(channel_range(rendering.second, camera, 1, is_inside).first >= 253);
        }
    }
}

TEST_CASE("pixel art keeps its exact colours at a whole zoom, and its pixels are equally wide at any other") {
    const Studio studio;
    const std::string path =
        studio.saved("bars.png", painted_image(32, 4, [](int x, int) { return x % 2 == 0 ? pure_white : rgb(0); }));
    const Shapes bars{Picture{.path = path, .frame = {{}, {16, 2}}, .crisp = true}};
    for (const double offset : {0.0, 0.1, 0.5 / 3}) {
        const Camera whole{.centre = {offset, 0}, .zoom = 3, .size = {64, 8}};
        for (const Image& image :
             {studio.card.renderer->picture_of(on_black(bars), whole), rasterized(on_black(bars), whole)}) {
            std::set<int> values;
            for (int x = 0; x < image.width; ++x) values.insert(image.pixel(x, 4)[0]);
            CHECK(values == std::set{0, 255});
        }

        const Camera between{.centre = {offset, 0}, .zoom = 3.4, .size = {100, 8}};
        const Image image = studio.card.renderer->picture_of(on_black(bars), between);
        for (int bar = -12; bar < 12; bar += 2) {
            const auto column_of = [&](double x) { return static_cast<int>(between.to_screen({x, 0}).x); };
            double width = 0;
            for (int x = column_of(bar - 0.5); x <= column_of(bar + 1.5); ++x) width += image.pixel(x, 4)[0] / 255.0;
            CHECK_NEAR(width, 3.4, 0.03);
            CHECK(image.pixel(column_of(bar + 0.5), 4)[0] == 255);
        }
    }
}

TEST_CASE("a repeat that is far too small or has no region draws no more than a blur") {
    const Studio studio;
    const std::string path = studio.saved("sheet.png", green_in_red_sheet());
    const Camera camera{.size = {64, 64}};
    Picture fill{.path = path,
                 .frame = {{}, {1e-4, 1e-4}},
                 .region = middle_of_sheet,
                 .outline = one_ring({{-20, -20}, {20, -21}, {20, 20}, {-20, 20}}),
                 .repeats_x = true,
                 .repeats_y = true};
    for (const auto& rendering : studio.renderings({fill}, camera)) {
        CAPTURE(rendering.first);
        CHECK(pixel_color(rendering.second, 32, 32) == pure_green);
    }
    fill.region = {{100, 100}, {120, 120}};
    for (const auto& rendering : studio.renderings({fill}, camera)) {
        CAPTURE(rendering.first);
        CHECK(pixel_color(rendering.second, 32, 32) == rgb(0));
    }
}

TEST_CASE("a texture is made again when its file has changed, and a damaged one is a placeholder until then") {
    const Studio studio;
    const Camera camera{.size = {16, 16}};
    const std::string path = studio.scratch.write("lamp.aseprite", ase::flashing(4, {pure_red, pure_green}));
    const Scene scene = on_black({Picture{.path = frame_path(path, 1), .frame = {{}, {8, 8}}}});
    const auto color_after_saving = [&](const std::string& bytes) {
        studio.scratch.write("lamp.aseprite", bytes);
        studio.card.renderer->scene_textures().forget_changed();
        return pixel_color(studio.card.renderer->picture_of(scene, camera), 8, 8);
    };
    const std::string blue = ase::flashing(6, {pure_red, pure_blue});
    CHECK(pixel_color(studio.card.renderer->picture_of(scene, camera), 8, 8) == pure_green);
    CHECK(color_after_saving(blue.substr(0, 150)).r > 0);
    CHECK(studio.card.renderer->scene_textures().take_faults().empty());
    CHECK(color_after_saving(blue) == pure_blue);
}

TEST_CASE("a picture as long as the limit shows whole, whatever the graphics card takes") {
    const Studio studio;
    const std::string path = studio.saved(
        "long.png", painted_image(16'384, 2, [](int x, int) { return x < 16'000 ? pure_red : pure_green; }));
    const Picture end{.path = path, .frame = {{}, {32, 8}}, .region = {{15'616, 0}, {16'384, 2}}};
    for (const auto& rendering : studio.renderings({end}, {.size = {64, 16}})) {
        CAPTURE(rendering.first);
        CHECK(pixel_color(rendering.second, 28, 8) == pure_red);
        CHECK(pixel_color(rendering.second, 36, 8) == pure_green);
    }
}
