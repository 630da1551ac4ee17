#include "core/base/files.h"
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
