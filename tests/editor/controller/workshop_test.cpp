#include "core/math/noise.h"
#include "core/math/polygon.h"
#include "editor/commands/sprite_commands.h"
#include "editor/commands/undo_commands.h"
#include "editor/commands/workshop_commands.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

namespace {

double hill_top(double x) {
    return 60 + 30 * std::sin(x / 40);
}

/// Green ground under a sky that is clear, or blue with specks in it.
Image hill_picture(bool opaque) {
    Image image(256, 128);
    Noise noise(1);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            std::array<std::uint8_t, 4> color{150, 200, static_cast<std::uint8_t>(noise.between(235, 250)),
                                              static_cast<std::uint8_t>(opaque ? 255 : 0)};
            if (y >= hill_top(x) || (opaque && x % 50 == 7 && y == 9)) color = {40, 120, 50, 255};
            std::copy(color.begin(), color.end(), image.pixel(x, y));
        }
    }
    return image;
}

double worst_miss(const Points& line) {
    double worst = 0;
    for (int x = 0; x < 256; ++x)
        worst = std::max(worst,
                         distance(nearest_on_path(line, false, {1.0 * x, hill_top(x)}).point, {1.0 * x, hill_top(x)}));
    return worst;
}

const PointLists& lines_in_hand(const Desk& desk) {
    return desk.level().settings().find_sprite(desk.state.toolbox.options.sprite)->height_lines;
}

}  // namespace

TEST_CASE("a trace keeps to its tolerance and to its cap, from transparency or from a colour") {
    for (const bool opaque : {false, true}) {
        const Image image = hill_picture(opaque);
        TraceOptions options = usual_trace_options(image);
        CHECK(options.background.has_value() == opaque);
        std::size_t last = 1000;
        for (const double tolerance : {1, 3, 9}) {
            options.tolerance = tolerance;
            const PointLists lines = trace_height_lines(image, options);
            REQUIRE(lines.size() == 1);
            CHECK(worst_miss(lines[0]) <= tolerance + 1);
            CHECK(lines[0].size() < std::exchange(last, lines[0].size()));
        }
        options = {0.5, 5, options.background};
        CHECK(trace_height_lines(image, options).at(0).size() == 6);
    }
}

TEST_CASE("gaps, pits and lines are cut in the workshop, and every placed block follows") {
    Desk desk;
    desk.act("level.workshop");
    desk.key("G");
    desk.drag({100, 5}, {80, 5});
    desk.key("P");
    desk.drag({20, 16}, {50, 60});
    CHECK(lines_in_hand(desk) ==
          PointLists{{{0, 16}, {20, 16}, {20, 60}, {50, 60}, {50, 16}, {80, 16}}, {{100, 16}, {128, 16}}});
    for (const double block : {0, 128, 256}) {
        CHECK(!Terrain(desk.level()).contains({block + 90, 30}));
        CHECK(Terrain(desk.level()).contains({block + 70, 30}));
    }
    const Scene scene = desk.editor.compose({{.pixel = 0.25}, false}).scene;
    Names slopes;
    for (const Shape& shape : *scene.parts.at(1)) {
        if (const auto* label = std::get_if<Label>(&shape)) slopes.push_back(label->text);
    }
    CHECK(slopes == Names{"0°", "90°", "0°", "90°", "0°", "0°"});
    desk.key("L");
    desk.drag({70, 16}, {110, 16});
    CHECK(lines_in_hand(desk).size() == 1);
    desk.key("Esc");
    CHECK(!desk.state.workshop());
    CHECK(desk.state.toolbox.canvas.tool().id == "select");
}

TEST_CASE("a picture is traced again when asked, has its background cleared, and is read again when it changes") {
    Desk desk;
    const std::string path = desk.scratch.path("land.png");
    REQUIRE(save_png(hill_picture(true), path).has_value());
    REQUIRE(add_sprite(desk.state, path).has_value());
    TraceOptions options = desk.state.workshop()->trace;
    options.most_segments = 2;
    retrace(desk.state, options);
    CHECK(lines_in_hand(desk).at(0).size() == 3);
    desk.act("workshop.clear_background");
    const std::string cut = desk.scratch.path("land cut out.png");
    CHECK(load_image(cut)->pixel(3, 3)[3] == 0);
    CHECK(load_image(cut)->pixel(3, 120)[3] == 255);

    static_cast<void>(desk.problems());
    const std::size_t changes = desk.state.files.picture_changes;
    REQUIRE(save_png(Image(8, 8), cut).has_value());
    CHECK(desk.editor.look_at_disk());
    desk.editor.advance(0);
    CHECK(desk.state.files.picture_changes > changes);
    CHECK(desk.state.workshop()->picture->width == 8);
    go_to_step(desk.state, 0);
    desk.editor.advance(0);
    CHECK(desk.state.workshop() == nullptr);
}
