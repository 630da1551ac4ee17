#include "editor/commands/art_commands.h"
#include "editor/commands/style_commands.h"
#include "tests/editor/desk.h"
#include "tests/support/painting.h"

using namespace apsis;
using namespace apsis::test;

namespace {

const ByName<TerrainStyle>& styles_on(const Desk& desk) {
    return art_of(desk.level().settings()).styles;
}

/// Blades in its first five rows, and turf below them.
std::string turf_picture(const Desk& desk, const std::string& name) {
    const Image turf =
        painted_image(16, 16, [](int x, int y) { return rgb(0x50c050).faded(y >= 5 || x == 3 ? 1 : 0); });
    REQUIRE(save_png(turf, desk.scratch.path(name)));
    return desk.scratch.path(name);
}

}  // namespace

TEST_CASE("one picture makes a style that dresses the ground, in one step") {
    Desk desk(flat({spawn_at(), floor_block()}));
    const std::string soil = turf_picture(desk, "soil.png");
    desk.act("art.add_style");
    desk.choose(soil);
    CHECK(desk.state.art_editing.item == "ground");
    Scene scene;
    desk.state.tab().stage().draw(scene, Box::around({1000, 30}, 5));
    REQUIRE(scene.parts.size() == 1);
    CHECK(std::get<Picture>(scene.parts[0]->at(0)).path == soil);
    desk.act("edit.undo");
    CHECK(styles_on(desk).empty());
    CHECK(!add_style(desk.state, desk.scratch.write("broken.png", "no picture")));
    CHECK(styles_on(desk).empty());
}

TEST_CASE("a first style dresses ground blocks too, at a scale that suits its fill, and untinted") {
    Desk desk(flat({spawn_at(), {"block", Ground{"flat"}}}));
    REQUIRE(add_style(desk.state, desk.scratch.write("soil.png", *encode_png(flat_image(768, 768, rgb(0x996633))))));
    CHECK(art_options_of(desk.level().settings()).dress_blocks);
    CHECK(styles_on(desk).at("ground").scale == 0.25);
    CHECK(styles_on(desk).at("ground").tint == 0);
}

TEST_CASE("a later style is named after its picture, and is given to the selected ground") {
    Desk desk(flat({spawn_at(), floor_block(), planet("moon", {0, -500}, 50)}));
    REQUIRE(add_style(desk.state, turf_picture(desk, "soil.png")));
    REQUIRE(add_style(desk.state, turf_picture(desk, "moss.png")));
    desk.select({{"start"}});
    CHECK(!selects_dressable_ground(desk.state.document()));
    desk.select({{"start"}, {"floor"}, {"moon"}});
    give_style_to_selection(desk.state, "moss");
    CHECK(*style_of(desk.entity("floor")) == "moss");
    CHECK(*style_of(desk.entity("moon")) == "moss");
    desk.act("edit.undo");
    CHECK(style_of(desk.entity("moon"))->empty());
}

TEST_CASE("a new strip finds its edge line, and other slots start from its sheet") {
    Desk desk(flat({spawn_at(), floor_block()}));
    const std::string turf = turf_picture(desk, "turf.png");
    REQUIRE(add_style(desk.state, turf_picture(desk, "soil.png")));
    const auto style = [&]() -> const TerrainStyle& { return styles_on(desk).at("ground"); };
    set_style_picture(desk.state, "ground", {"floor"}, turf);
    CHECK(style().floor.value().line == 5);

    const StyleSlot end = StyleSlot::named("floor.left_end");
    reuse_style_picture(desk.state, "ground", end, slot_to_start_from(style(), end).value());
    set_style_region(desk.state, "ground", end, Rect{{0, 0}, {4, 16}});
    CHECK(style().floor.value().left_end.value().image == turf);
    CHECK(cutout_in(style(), end).value().region.value().size == Vec2{4, 16});
    CHECK(!style().floor.value().region);

    reuse_style_picture(desk.state, "ground", {"wall"}, {"floor"});
    CHECK(style().wall.value().line == 5);
    set_style_region(desk.state, "ground", {"wall"}, Rect{{0, 0}, {16, 3}});
    CHECK(style().wall.value().line == 3);
    set_style_picture(desk.state, "ground", {"floor"}, "");
    CHECK(!style().floor);
}

TEST_CASE("a scatter's pieces are added and removed by their slots") {
    TerrainStyle style;
    put_cutout(style, StyleSlot::named("scatter"), Cutout{"a.png"});
    put_cutout(style, StyleSlot::named("scatter.1"), Cutout{"b.png"});
    CHECK(slot_to_start_from(style, StyleSlot::named("scatter.2")).value().name() == "scatter.1");
    put_cutout(style, StyleSlot::named("scatter"), std::nullopt);
    CHECK(cutout_in(style, StyleSlot::named("scatter")).value().image == "b.png");
    put_cutout(style, StyleSlot::named("scatter"), std::nullopt);
    CHECK(!style.scatter);
    CHECK(StyleSlot::named("idle").name() == "fill");
}
