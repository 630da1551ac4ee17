#include "core/base/paths.h"
#include "core/display/renderer.h"
#include "core/display/window.h"
#include "core/format/level_file.h"
#include "core/scene/palette.h"
#include "core/scene/sky.h"
#include "editor/commands/open_commands.h"
#include "editor/controller/editor_controller.h"
#include "editor/controller/starting_state.h"
#include "editor/convert/pictures/raster.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/ui.h"
#include "tests/opengl/graphics_card.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/unlike_pixels.h"

// What OpenGL really draws, against the picture that is made of the same scene with no display.

using namespace apsis;
using namespace apsis::test;

namespace {

Image cut_out(const Image& image, const Box& box) {
    Image part(static_cast<int>(box.size().x), static_cast<int>(box.size().y));
    for (int y = 0; y < part.height; ++y)
        std::copy_n(image.pixel(static_cast<int>(box.min.x), static_cast<int>(box.min.y) + y), 4 * part.width,
                    part.pixel(0, y));
    return part;
}

/// The renderer leaves labels to the interface, which has the fonts.
Scene without_labels(const Scene& scene) {
    Scene rest;
    for (const auto& part : scene.parts) {
        Shapes shapes = *part;
        std::erase_if(shapes, [](const Shape& shape) { return std::holds_alternative<Label>(shape); });
        rest.add(std::move(shapes));
    }
    return rest;
}

}  // namespace

TEST_CASE("OpenGL draws each sort of shape where the headless picture has it, and in its colour") {
    const TurnedBox turned{{{5, -3}, direction(30)}, {70, 40}};
    const auto notched = std::make_shared<const PointLists>(
        PointLists{{{-80, -60}, {80, -60}, {80, 60}, {0, 10}, {-80, 60}}, {{-40, -40}, {-40, -10}, {0, -10}}});
    const std::string hill = source_path("samples/sprites/hill.png");
    const std::vector<std::pair<std::string, Shape>> shapes{
        {"a disc", Disc{{10, 0}, 60, palette::mint}},
        {"a sphere", Disc{{10, 0}, 60, palette::coral, Disc::Shading::sphere}},
        {"a glow", Disc{{10, 0}, 80, palette::gold, Disc::Shading::glow}},
        {"a ring", Ring{{0, 10}, 60, {palette::gold, 6, 2}}},
        {"a box", RoundBox{turned, 12, palette::blue.faded(0.6)}},
        {"a line", Line{{{-80, -50}, {0, 40}, {70, -20}}, {palette::cream, 8}}},
        {"a fill with a hole", Fill{notched, palette::amber}},
        {"a picture", Picture{.path = hill, .frame = turned, .flip_x = true}},
        {"a part of a picture", Picture{.path = hill, .frame = turned, .region = {{16, 72}, {96, 120}}, .crisp = true}},
        {"text", Text{{{0, 0}, direction(-10)}, "Apsis", 60, palette::cream}},
    };
    const GraphicsCard card;
    const Camera camera{.centre = {4, 2}, .zoom = 1.5, .size = {320, 240}};
    const Image blank = rasterized(on_black({}), camera);
    for (const auto& named : shapes) {
        CAPTURE(named.first);
        const Scene scene = on_black({named.second});
        const Image expected = rasterized(scene, camera);
        const int covered = unlike_pixels(expected, blank);
        CHECK(covered > 2000);
        CHECK(unlike_pixels(card.renderer->picture_of(scene, camera), expected) < covered / 100);
    }
}

TEST_CASE("OpenGL draws whole levels as the headless picture does") {
    const GraphicsCard card;
    for (const std::string name : {"samples/levels/first-orbit", "samples/levels/rolling-hills", "samples/levels/apsis",
                                   "tests/fixtures/v1/everything", "tests/fixtures/v1/tiles"}) {
        CAPTURE(name);
        Stage stage;
        stage.show(load_level(source_path(name) + paths::level_ending).value().level);
        Camera camera{.size = {800, 480}};
        camera.frame(stage.extent(), 2);
        Scene sky;
        sky.add(draw_sky(camera));
        Scene scene = sky;
        stage.draw(scene, camera.visible());
        scene = without_labels(scene);
        const Image expected = rasterized(scene, camera);
        const int covered = unlike_pixels(expected, rasterized(sky, camera));
        CHECK(covered > 2000);
        CHECK(unlike_pixels(card.renderer->picture_of(scene, camera), expected) < covered / 50);
    }
}

TEST_CASE("the editor's window shows its scene in the viewport") {
    const Scratch scratch;
    EditorState state = starting_state({.data = source_path("samples")});
    state.preferences.show_minimap = false;
    state.preferences.show_wires = false;
    EditorController editor(state);
    editor.run([](EditorState& now) { open_file(now, source_path("samples/levels/first-orbit.level.json")); });
    Box viewport;
    const ShellOptions options{.screenshot = scratch.path("window.png"),
                               .after_frame = [&](ui::Ui& ui, const FrameCost&) { viewport = ui.widgets["viewport"]; }};
    REQUIRE(run_shell(*Window::open("Test", {1600, 900}, 1).value(), editor, options).has_value());

    constexpr int below_switches = 48;
    const Image shown = cut_out(load_image(*options.screenshot).value(), viewport);
    const Image expected = rasterized(editor.compose({}).scene, state.view());
    Scene sky;
    sky.add(draw_sky(state.view()));
    const int covered = unlike_pixels(expected, rasterized(sky, state.view()), below_switches);
    CHECK(covered > 20'000);
    CHECK(unlike_pixels(shown, expected, below_switches) < covered / 50);
}
