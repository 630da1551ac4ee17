#include "core/base/files.h"
#include "core/format/level_file.h"
#include "tests/editor/convert/drawn_maps.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a map is imported through its dialog, painted on, played, and exported as a picture") {
    Driver editor;
    editor.key("ctrl+i");
    editor.choose_file(source_path("tests/fixtures/maps/traps.tmx"));
    editor.click("import.kind.Door");
    editor.click("import.kind.Door.spawn");
    editor.click("import.into");
    editor.click("import.into.level");
    editor.click("import.accept");
    editor.wait_until("the level is open", [&] { return editor.report().find("title")->text == "traps"; });
    editor.key("shift+b");
    editor.click("tiles.sheet");
    editor.drag(editor.place({-20, -130}), editor.place({40, -130}));
    editor.key("F5");
    editor.wait_until("the player stands", [&] { return editor.play("grounded").flag; });
    editor.key("Escape");
    editor.click("menu.File");
    editor.click("menu.file.export_picture");
    editor.click("picture.svg");
    editor.choose_file(editor.scratch.path("a"));
    editor.wait_until("the picture is written", [&] { return files::is_file(editor.scratch.path("a.svg")); });
    editor.key("ctrl+s");
    editor.choose_file(editor.scratch.path("saved"));
    const Level level = editor.saved_level();
    CHECK(level.entities().find("tiles")->as<Tiles>()->map.tiles().size() == 21);
    CHECK_FALSE(level.entities().find("object4")->is<Door>());
}

TEST_CASE("a folder of maps becomes a project with one click, and is imported again with another choice") {
    Driver editor;
    editor.scratch.write("maps/one.tmx", drawn_map(drawn_floor() + drawn_ends()));
    editor.scratch.write("maps/two.tmx", drawn_map(drawn_floor() + drawn_ends()));
    editor.key("ctrl+i");
    editor.choose_file(editor.scratch.path("maps"));
    editor.click("import.level.2");
    // These close the list, and not the dialog.
    for (const char* key : {"Escape", "Return"}) {
        editor.click("import.tiles.Ground");
        editor.key(key);
    }
    editor.click("import.accept");
    editor.wait_until("the first level is open", [&] { return editor.report().find("title")->text == "one"; });

    editor.click("file.import_again");
    editor.click("import.tiles.Ground");
    editor.click("import.tiles.Ground.ice");
    editor.click("import.kind.exit");
    editor.click("import.kind.exit.hazard");
    editor.click("import.kind.exit.reset");
    editor.key("Return");
    editor.wait_until("it says so",
                      [&] { return editor.report().find("notice")->text.starts_with("Imported maps again"); });
    const Level two = load_level(editor.scratch.path("maps-apsis/levels/two.level.json")).value().level;
    CHECK(two.entities().first_of(kinds_of<Tiles>)->as<Tiles>()->map.faces().front().surface.grip < 1);
    CHECK(two.entities().first_of(kinds_of<Goal>) != nullptr);
}
