#include "core/base/files.h"
#include "core/format/level_file.h"
#include "core/scene/looks.h"
#include "core/scene/stage.h"
#include "editor/convert/base64.h"
#include "editor/convert/bundle.h"
#include "tests/editor/command.h"
#include "tests/support/aseprite_bytes.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/painting.h"
#include "tests/support/turned_jpeg.h"

// What each export makes of pictures that other programs cannot show.

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr Color first_flash = rgb(0xff0000);
constexpr Color second_flash = rgb(0x00ff00);

/// It has an Aseprite file as decor, as a solid's picture and as a ground sprite, and a JPEG that lies on its side.
std::string level_of_odd_pictures(const Scratch& scratch) {
    scratch.write("source/lamp.aseprite", ase::flashing(4, {first_flash, second_flash}));
    scratch.write("source/photo.jpg", turned_jpeg(6));
    return scratch.write("source/a.level.json", level_text(R"("gravity": [0, 900],
        "sprites": {"lit": {"image": "lamp.aseprite", "size": [40, 40], "height_lines": [[[0, 0], [40, 0]]]}},
        "entities": [{"id": "s", "kind": "spawn", "position": [10, -40]}, {"id": "e", "kind": "goal", "position": [90, -40]},
            {"id": "g", "kind": "ground", "sprite": "lit"},
            {"id": "b", "kind": "solid", "image": "lamp.aseprite", "points": [[60, 0], [120, 0], [120, 40]]},
            {"id": "d", "kind": "decor", "image": "lamp.aseprite", "position": [200, 0], "size": [40, 40]},
            {"id": "p", "kind": "decor", "image": "photo.jpg", "position": [300, 0], "size": [16, 32]}])"));
}

std::vector<Picture> pictures_drawn_of(const Level& level) {
    Stage stage;
    stage.show(level);
    Scene scene;
    stage.draw(scene, stage.extent());
    std::vector<Picture> pictures;
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) {
            if (const auto* picture = std::get_if<Picture>(&shape)) pictures.push_back(*picture);
        }
    }
    return pictures;
}

}  // namespace

TEST_CASE("each picture that a bundle's scene names is a plain PNG in it, and so is each frame") {
    const Scratch scratch;
    const Level source = load_level(level_of_odd_pictures(scratch)).value().level;
    REQUIRE(export_bundle(source, "a", scratch.path("out")).has_value());
    const std::vector<Picture> pictures = pictures_drawn_of(load_level(scratch.path("out")).value().level);
    CHECK(pictures.size() == 4);
    for (const Picture& picture : pictures) CHECK(files::read(picture.path).value_or("").starts_with("\x89PNG"));
    CHECK(scratch.read("out/assets/lamp.aseprite") == scratch.read("source/lamp.aseprite"));
    CHECK(scratch.read("out/assets/lamp.aseprite.frames/1.png") == encode_png(flat_image(4, 4, second_flash)).value());
    CHECK(image_size(scratch.path("out/assets/photo.jpg.png")) == Vec2{16, 32});

    scratch.write("source/lamp.aseprite", ase::flashing(4, {second_flash}));
    REQUIRE(export_bundle(source, "a", scratch.path("out")).has_value());
    CHECK(files::list(scratch.path("out/assets/lamp.aseprite.frames")).value().size() == 1);
}

TEST_CASE("a Tiled map names only plain PNGs, and comes back with the level's own pictures") {
    const Scratch scratch;
    const std::string level = level_of_odd_pictures(scratch);
    const std::string map = scratch.path("source/a.tmj");
    REQUIRE(apsis_command({"export", level, "--to", "tiled", "--out", map}).status == 0);
    const std::string text = scratch.read("source/a.tmj");
    const std::string key = R"("image": ")";
    int named = 0;
    for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, at), ++named) {
        at += key.size();
        CHECK(scratch.read("source/" + text.substr(at, text.find('"', at) - at)).starts_with("\x89PNG"));
    }
    CHECK(named >= 2);
    REQUIRE(apsis_command({"import", map, "--out", scratch.path("source/b.level.json")}).status == 0);
    CHECK(write_level(load_level(scratch.path("source/b.level.json")).value().level) ==
          write_level(load_level(level).value().level));
}

TEST_CASE("an SVG embeds an Aseprite file's frame and a turned JPEG as upright PNGs") {
    const Scratch scratch;
    REQUIRE(apsis_command({"export", level_of_odd_pictures(scratch), "--to", "svg", "--out", scratch.path("a.svg")})
                .status == 0);
    const std::string svg = scratch.read("a.svg");
    CHECK(has(svg, to_base64(encode_png(flat_image(4, 4, first_flash)).value())));
    CHECK(has(svg, to_base64(load_image(scratch.path("source/photo.jpg")).and_then(encode_png).value())));
    CHECK_FALSE(has(svg, "image/jpeg"));
}

TEST_CASE("the check and each export tell of a picture that is too large") {
    const Scratch scratch;
    const std::string level = level_of_odd_pictures(scratch);
    scratch.write("source/lamp.aseprite", ase::file({16'384, 16'384}, {ase::frame({})}));
    const std::string message = "lamp.aseprite: the picture is 16384 × 16384 px, past the limit of 100 million px";
    CHECK(has(apsis_command({"check", level}).out, message));
    for (const std::string format : {"png", "svg", "tiled", "bundle"})
        CHECK(
            has(apsis_command({"export", level, "--to", format, "--out", scratch.path("out." + format)}).err, message));
}

TEST_CASE("an export that draws stops at a picture which looks whole, but cannot be decoded") {
    const Scratch scratch;
    const std::string level = level_of_odd_pictures(scratch);
    std::string jpeg = turned_jpeg(6);
    // The scan now names a component that the picture lacks.
    jpeg[jpeg.find("\xFF\xDA") + 5] = 9;
    REQUIRE(probe_image(scratch.write("source/photo.jpg", jpeg)).has_value());
    for (const std::string format : {"png", "svg", "tiled", "bundle"}) {
        CAPTURE(format);
        const auto exported = apsis_command({"export", level, "--to", format, "--out", scratch.path("out." + format)});
        CHECK(exported.status != 0);
        CHECK(has(exported.err, "photo.jpg: the picture is damaged"));
        CHECK_FALSE(files::exists(scratch.path("out." + format)));
    }
}

TEST_CASE("a planet's colour tints its picture, and its ring can be switched off") {
    const auto shapes_of = [](const std::string& image, bool ring) {
        return look_of({.kind = Well{.image = image, .ring = ring}, .color = "#ff8000"}, {});
    };
    const auto rings_in = [](const Shapes& shapes) {
        return std::ranges::count_if(shapes, [](const Shape& shape) { return std::holds_alternative<Ring>(shape); });
    };
    CHECK(std::get<Picture>(shapes_of("/moon.png", true).at(0)).tint == rgb(0xff8000));
    CHECK(rings_in(shapes_of("/moon.png", true)) == 1);
    CHECK(rings_in(shapes_of("/moon.png", false)) == 0);
}
