#include "core/level/art/level_art.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a line of tiles is painted, selected, moved, kept as a stamp, named and painted again") {
    Driver editor;
    editor.key("ctrl+n");
    editor.key("shift+n");
    editor.click("tiles.face.2");
    editor.drag(editor.place({16, -208}), editor.place({112, -208}));
    editor.click("tool.tile_select");
    editor.drag(editor.place({16, -208}), editor.place({48, -208}));
    editor.drag(editor.place({16, -208}), editor.place({16, -176}));
    editor.key("Left");
    editor.click("level.tiles_keep");
    editor.click(editor.widget("tiles.stamp.Stamp 1"), "3");
    editor.click("tiles.rename_stamp");
    editor.type("Step");
    editor.key("Return");
    editor.click("tiles.stamp.Step");
    editor.click(editor.place({176, -176}));

    const Level level = editor.saved_level();
    std::vector<Cell> cells;
    for (const PlacedTile& tile : level.entities().first_of(kinds_of<Tiles>)->as<Tiles>()->map.tiles())
        cells.push_back(tile.cell);
    CHECK(cells == std::vector<Cell>{{-7, 2}, {-7, 3}, {-6, -1}, {-6, 0}, {-6, 5}, {-6, 6}});
    CHECK(art_of(level.settings()).stamps.contains("Step"));
}
