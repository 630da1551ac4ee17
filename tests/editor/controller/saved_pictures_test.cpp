#include "core/picture/picture_facts.h"
#include "tests/editor/desk.h"
#include "tests/support/aseprite_bytes.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/painting.h"

// What the editor shows when a paint program saves a picture.

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr Color hero_ink = rgb(0xff0000);

/// The player's skin is in a shared art file, and the ground's fill is the level's own.
void open_painted_level(Desk& desk) {
    desk.scratch.write("art/hero.aseprite", ase::flashing(8, {hero_ink, hero_ink}));
    desk.scratch.write("art/look.art.json",
                       R"({"format": "apsis-art", "version": 1, "skins": {"player": {"image": "hero.aseprite"}}})");
    desk.scratch.write("soil.png", encode_png(flat_image(8, 8, hero_ink)).value());
    desk.open(desk.scratch.write("a.level.json", level_text(R"("gravity": [0, 900],
        "art": {"base": "art/look.art.json", "styles": {"ground": {"fill": {"image": "soil.png"}}}},
        "entities": [{"id": "s", "kind": "spawn", "position": [0, -40]}, {"id": "e", "kind": "goal", "position": [90, -40]},
            {"id": "b", "kind": "solid", "points": [[-100, 0], [120, 0], [120, 40], [-100, 40]]}])")));
    desk.editor.catch_up();
}

/// In its own px; or 0 if the view has no picture whose path holds that name.
double shown_width_of(Desk& desk, const std::string& name) {
    desk.editor.catch_up();
    const Scene scene = desk.editor.compose({{.pixel = 1}, false}).scene;
    for (const auto& part : scene.parts) {
        for (const Shape& shape : *part) {
            const auto* picture = std::get_if<Picture>(&shape);
            if (picture && has(picture->path, name)) return picture->region.size().x;
        }
    }
    return 0;
}

std::ptrdiff_t bad_pictures_in(Desk& desk) {
    return std::ranges::count(desk.problems(), "bad_image", &Problem::code);
}

}  // namespace

TEST_CASE("a picture that is saved again shows at the next look, while editing and in play") {
    for (const bool plays : {false, true}) {
        CAPTURE(plays);
        Desk desk;
        open_painted_level(desk);
        if (plays) desk.act("play.toggle");
        CHECK(shown_width_of(desk, "hero") == 8);
        CHECK(shown_width_of(desk, "soil") == 8);
        CHECK_FALSE(desk.editor.look_at_pictures());

        for (const int side : {12, 20}) {
            desk.scratch.write("art/hero.aseprite", ase::flashing(side, {hero_ink}, 250));
            CHECK(desk.editor.look_at_pictures());
            CHECK(shown_width_of(desk, "hero") == side);
            desk.scratch.write("soil.png", encode_png(flat_image(side, side, hero_ink)).value());
            CHECK(desk.editor.look_at_pictures());
            CHECK(shown_width_of(desk, "soil") == side);
        }
        const PictureFacts* facts = desk.state.tab().stage().pictures().facts(desk.scratch.path("art/hero.aseprite"));
        REQUIRE(facts);
        CHECK(facts->frame_seconds == std::vector{0.25});
        CHECK_FALSE(desk.editor.look_at_pictures());
        CHECK(static_cast<bool>(desk.state.play()) == plays);
    }
}

TEST_CASE("a picture that is caught half written is a problem only until it is whole") {
    Desk desk;
    open_painted_level(desk);
    const std::string whole = ase::flashing(16, {hero_ink, hero_ink});
    for (const std::size_t size : {std::size_t{0}, whole.size() / 2}) {
        desk.scratch.write("art/hero.aseprite", whole.substr(0, size));
        CHECK(desk.editor.look_at_pictures());
        CHECK(shown_width_of(desk, "hero") == 0);
        CHECK(bad_pictures_in(desk) == 1);
        CHECK_FALSE(desk.editor.look_at_pictures());
    }
    desk.scratch.write("art/hero.aseprite", whole);
    CHECK(desk.editor.look_at_pictures());
    CHECK(shown_width_of(desk, "hero") == 16);
    CHECK(bad_pictures_in(desk) == 0);
}
