#include "apsis/apsis.h"
#include "core/analysis/replay.h"
#include "editor/convert/bundle.h"
#include "editor/convert/pictures/level_picture.h"
#include "editor/convert/used_files.h"
#include "tests/support/check.h"
#include "tests/support/glade.h"
#include "tests/support/painting.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a bundle carries all of a level's art, and the runtime draws that wherever it is moved") {
    const Scratch scratch;
    const Level level = load_level(write_glade(scratch)).value().level;
    REQUIRE(export_bundle(level, "glade", scratch.path("out")).has_value());
    files::remove(scratch.path("game"));
    REQUIRE(files::move(scratch.path("out"), scratch.path("shipped")).has_value());

    auto simulation = Simulation::load(scratch.path("shipped"));
    REQUIRE_MESSAGE(static_cast<bool>(simulation), simulation.error);
    Pilot pilot({1280, 720});
    pilot.settle(*simulation);
    const Scene scene = pilot.draw(*simulation);
    std::set<std::string> drawn;
    for (const Picture& picture : shapes_of_sort<Picture>(scene)) {
        CHECK(paths::parent(picture.path) == files::absolute(scratch.path("shipped/assets")));
        CHECK(files::is_file(picture.path));
        drawn.insert(paths::stem(picture.path));
    }
    CHECK(Names(drawn.begin(), drawn.end()) == Names{"ground", "hills", "things", "totem"});
    CHECK(shapes_of_sort<RoundBox>(scene).front().color == rgb(0x80c0f0));
    CHECK(shapes_of_sort<Picture>(simulation->draw_backdrop(pilot.camera)).size() == 1);
    CHECK(level_hash(load_level(scratch.path("shipped")).value().level) == level_hash(level));
}

TEST_CASE("no export replaces the art file or one of its pictures") {
    const Scratch scratch;
    const UsedFiles used(load_level(write_glade(scratch)).value().level, {});
    for (const char* name : {"glade.art.json", "pictures/hills.png", "pictures/totem.png"})
        CHECK_FALSE(used.check_replaceable(scratch.path("game/") + name).has_value());
}

TEST_CASE("an exported picture has the sky at its top, and what lies below the hills at its foot") {
    const Scratch scratch;
    REQUIRE(export_picture(glade_level(), scratch.path("glade.png"), {}, {}).has_value());
    const Image image = load_image(scratch.path("glade.png")).value();
    for (const int x : {0, image.width - 1}) {
        CHECK(pixel_color(image, x, 0) == rgb(0x80c0f0));
        CHECK(pixel_color(image, x, image.height - 1) == rgb(0x5aa078));
    }
}
