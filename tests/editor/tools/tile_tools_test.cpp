#include "core/level/geometry.h"
#include "editor/commands/import_choosing.h"
#include "editor/commands/import_finishing.h"
#include "editor/commands/tile_commands.h"
#include "editor/commands/tile_layer_commands.h"
#include "editor/convert/maps/read_game.h"
#include "tests/editor/desk.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("tiles are painted, boxed, filled, picked and erased, and the ground follows each edit") {
    Desk desk(flat({spawn_at({48, -40})}));
    REQUIRE(add_tile_layer(desk.state, source_path("tests/fixtures/maps/tiles.png")).has_value());
    const auto map = [&] { return desk.selected().as<Tiles>()->map; };
    const auto rings = [&] { return polygon_rings(desk.selected(), desk.level().settings()); };
    desk.drag({5, 5}, {150, 5});
    CHECK(map().tiles().size() == 5);
    REQUIRE(rings().size() == 1);
    CHECK(rings()[0].size() == 4);
    CHECK_NEAR(Run(desk.level(), {{60, {}}}).end().y, -tall, 0.2);

    desk.use("tile_rectangle");
    desk.drag({5, 5}, {150, 150});
    desk.drag({40, 40}, {120, 120}, {.shift = true});
    CHECK(map().tiles().size() == 16);
    CHECK(rings().size() == 2);

    choose_tiles(desk.state, TileStamp::of(sheet_face(*desk.selected().as<Tiles>(), desk.level().settings(), {0, 1})));
    desk.act("level.tiles_turn");
    desk.use("tile_fill");
    desk.click({70, 70});
    CHECK(map().tiles().size() == 25);
    CHECK(rings().size() == 1);
    CHECK(map().at({2, 2})[0] == PlacedTile{{2, 2}, 1, {true, false, true}});
    set_tile_collision(desk.state, tile_collisions()[1]);
    CHECK(rings().size() == 2);

    desk.use("tile_picker");
    desk.drag({5, 40}, {40, 40});
    desk.use("tiles");
    desk.click({325, 5});
    CHECK(map().at({0, 10})[0].face == 0);
    CHECK(map().at({0, 11})[0].face == 1);
    CHECK(map().faces().size() == 2);
    desk.use("tile_eraser");
    desk.click({48, 5});
    CHECK(Run(desk.level(), {{60, {}}}).end().y > 64);
    desk.key("Ctrl+Z");
    CHECK(load_level(desk.save_as("a"))->level.entities().find(desk.selected().key())->as<Tiles>()->map == map());
}

TEST_CASE("opening a map shows the import dialog, whose choices make the level") {
    Desk desk;
    desk.open(source_path("tests/fixtures/maps/traps.tmx"));
    REQUIRE(desk.state.dialogs.overlay == Overlay::import);
    desk.editor.run(
        [](EditorState& state) { change_import(state, [](ImportChoices& choices) { choices.scale = 2; }); });
    desk.editor.run([](EditorState& state) { choose_import_into(state, ImportInto::level); });
    desk.editor.run(finish_import);
    CHECK(desk.entity("object4").as<Door>()->size == Vec2{32, 128});
    CHECK(desk.state.document().unsaved());
    desk.act("file.export_tiled");
    desk.choose(desk.scratch.path("out"));
    CHECK(is_own_export(read_game(desk.scratch.path("out.tmj")).value()));
}
