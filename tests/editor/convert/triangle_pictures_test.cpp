#include "apsis/apsis.h"
#include "core/base/files.h"
#include "core/format/level_file.h"

#include "core/scene/moved_shapes.h"
#include "editor/convert/pictures/raster.h"
#include "tests/editor/convert/triangle_painter.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/unlike_pixels.h"

// A batcher's triangles, painted as a graphics card would, against the picture that is made of the same shapes.

using namespace apsis;
using namespace apsis::test;

namespace {

Drawing drawing_of_shapes(Shapes shapes, const Camera& camera) {
    return {{{.shapes = std::make_shared<const Shapes>(std::move(shapes))}}, camera, [](const std::string& path) {
                return image_size(path).value_or(Vec2{});
            }};
}

Image painted_triangles(const Drawing& drawing) {
    Batcher batcher;
    REQUIRE(batcher.build(drawing).error == "");
    return TrianglePainter().paint(batcher, drawing.camera.value_or(Camera{}).size);
}

/// On black, and with no text. Its camera cannot turn, so the shapes are turned instead.
Image painted_shapes(const Drawing& drawing) {
    Camera camera = drawing.camera.value_or(Camera{});
    const Shift upright = Shift{{camera.centre, camera.turn}}.undone();
    Scene scene;
    scene.add({Backdrop{1, {rgb(0)}}});
    for (const DrawnPart& part : drawing.parts) {
        Shapes shapes = moved_shapes(*part.shapes, upright);
        std::erase_if(shapes, [](const Shape& shape) { return std::holds_alternative<Text>(shape); });
        scene.add(std::move(shapes));
    }
    return rasterized(scene, {.zoom = camera.zoom, .size = camera.size});
}

/// The path of a sample in another look.
std::string sample_in_look(const Scratch& scratch, const std::string& sample, const std::string& look) {
    std::string text = files::read(source_path("samples/levels/" + sample + ".level.json")).value();
    const std::string art = source_path("samples/art/" + look + "/" + look + ".art.json");
    text.insert(text.find("\"entities\""), R"("art": {"base": ")" + art + "\"},");
    const Level level = read_level(text, source_path("samples/levels/in-look.level.json")).value().level;
    std::string path = scratch.path(sample + ".level.json");
    REQUIRE(save_level(level, path).has_value());
    return path;
}

int count_of_pixels_unlike(const Image& image, Color color) {
    int count = 0;
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        if (Color{image.rgba[i], image.rgba[i + 1], image.rgba[i + 2]} != color) ++count;
    }
    return count;
}

}  // namespace

TEST_CASE("triangles show each sort of shape where its picture has it, and in its colour") {
    const TurnedBox turned{{{5, -3}, direction(30)}, {70, 40}};
    const TurnedBox large{{{5, -3}, direction(10)}, {70, 100}};
    const auto notched = std::make_shared<const PointLists>(
        PointLists{{{-80, -60}, {80, -60}, {80, 60}, {0, 10}, {-80, 60}}, {{-40, -40}, {-40, -10}, {0, -10}}});
    const std::string hill = source_path("samples/sprites/hill.png");
    const std::string stone = source_path("samples/art/meadow/stone.png");
    const Box region{{16, 72}, {96, 120}};
    const Points zigzag{{-80, -50}, {0, 40}, {70, -20}};
    const Color gold = rgb(0xffd060);
    const std::vector<std::pair<std::string, Shape>> shapes{
        {"a disc", Disc{{10, 0}, 60, gold}},
        {"a sphere", Disc{{10, 0}, 60, gold, Disc::Shading::sphere}},
        {"a glow", Disc{{10, 0}, 80, gold, Disc::Shading::glow}},
        {"a huge disc", Disc{{0, 300'000}, 300'000, gold}},
        {"a ring", Ring{{0, 10}, 60, {gold, 6, 2}}},
        {"a box", RoundBox{turned, 12, gold.faded(0.6)}},
        {"a line", Line{zigzag, {gold, 8}}},
        {"a line of screen px", Line{zigzag, {gold, 0, 7}, true}},
        {"dashes", Line{zigzag, {gold.faded(0.9), 12, 0, 14}}},
        {"a fill with a hole", Fill{notched, gold}},
        {"a picture", Picture{.path = hill, .frame = turned, .flip_x = true}},
        {"a region", Picture{.path = hill, .frame = turned, .flip_y = true, .region = region, .crisp = true}},
        {"a cut picture", Picture{.path = stone, .frame = large, .tint = gold, .region = region, .outline = notched}},
        {"a region that repeats", Picture{.path = hill,
                                          .frame = {turned.pose, {40, 24}},
                                          .flip_x = true,
                                          .region = region,
                                          .outline = notched,
                                          .repeats_x = true,
                                          .repeats_y = true}},
        {"a strip",
         Picture{
             .path = stone, .frame = {turned.pose, {30, 30}}, .region = region, .outline = notched, .repeats_x = true}},
        {"a missing picture", Picture{.path = hill + ".lost.png", .frame = turned}},
    };
    const Camera camera{.centre = {4, 2}, .zoom = 1.1, .turn = direction(-12), .size = {200, 160}};
    const Image blank = painted_shapes(drawing_of_shapes({}, camera));
    for (const auto& named : shapes) {
        CAPTURE(named.first);
        const Drawing drawing = drawing_of_shapes({named.second}, camera);
        const Image expected = painted_shapes(drawing);
        const int covered = unlike_pixels(expected, blank);
        CHECK(covered > 1000);
        CHECK(unlike_pixels(painted_triangles(drawing), expected) < covered / 100);
    }
}

TEST_CASE("a region that repeats takes nothing from its neighbours, and leaves no crack, however far out it is") {
    const Scratch scratch;
    Image sheet(24, 24);
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            const bool is_in_region = x / 8 == 1 && y / 8 == 1;
            sheet.pixel(x, y)[is_in_region ? 1 : 0] = 255;
            sheet.pixel(x, y)[3] = 255;
        }
    }
    REQUIRE(save_png(sheet, scratch.path("sheet.png")).has_value());
    const Vec2 far{900'000, -700'000};
    // A star, so that many of its triangles meet in view. It is see-through, so a pixel that is painted twice shows.
    Points star;
    for (int i = 0; i < 40; ++i) star.push_back(far + direction(9.0 * i + 1) * (i % 2 == 0 ? 200'000 : 150));
    for (const bool crisp : {false, true}) {
        for (const double zoom : {0.7, 3.3}) {
            const Picture fill{.path = scratch.path("sheet.png"),
                               .frame = {{{4, 4}}, {4, 4}},
                               .tint = {255, 255, 255, 128},
                               .region = {{8, 8}, {16, 16}},
                               .outline = std::make_shared<const PointLists>(1, star),
                               .crisp = crisp,
                               .repeats_x = true,
                               .repeats_y = true};
            const Camera camera{far, zoom, direction(17), {120, 90}};
            CHECK(count_of_pixels_unlike(painted_triangles(drawing_of_shapes({fill}, camera)), {0, 128, 0}) == 0);
        }
    }
}

TEST_CASE("triangles show whole levels in play as their pictures do") {
    const Scratch scratch;
    struct View {
        std::string level;
        double zoom;
        double angle;
    };
    for (const View& view : std::vector<View>{{source_path("samples/levels/evergreen.level.json"), 1, 0},
                                              {source_path("samples/levels/orrery.level.json"), 0.4, 25},
                                              {source_path("tests/fixtures/v1/everything.level.json"), 0.5, 0},
                                              {source_path("tests/fixtures/v1/tiles.level.json"), 1, 0},
                                              {sample_in_look(scratch, "small-world", "meadow"), 0.8, 40},
                                              {sample_in_look(scratch, "heavy-lifting", "cavern"), 1, 0}}) {
        CAPTURE(view.level);
        Simulation run = *Simulation::load(view.level);
        for (int tick = 0; tick < 40; ++tick) run.step({.move = 1});
        const Vec2 centre{std::round(run.player().position.x), std::round(run.player().position.y)};
        const Drawing drawing = *run.draw_parts({centre, view.zoom, direction(view.angle), {400, 240}});
        // Most of those that differ are at the edges of pictures that are shrunk, since the painter has no mipmaps.
        constexpr int one_in_three_hundred = 400 * 240 / 300;
        CHECK(unlike_pixels(painted_triangles(drawing), painted_shapes(drawing)) < one_in_three_hundred);
    }
}
