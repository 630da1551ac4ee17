#include "tests/gui/driver.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a shortcut's letter is not typed into the dialog that it opens, even while it is held") {
    Driver editor;
    const std::string picture = source_path("samples/sprites/hill.png");
    editor.send({"keydown", "q", "sleep", "1", "keyup", "q"});
    REQUIRE(editor.report().find("prompt")->text == "Choose a picture");
    editor.type(picture);
    editor.key("Return");
    CHECK(editor.report().find("prompt")->text.empty());
    CHECK(editor.report().find("tool")->text == "decor");
}

TEST_CASE("Enter presses the picture dialog's main button") {
    Driver editor;
    editor.click("menu.File");
    editor.click("menu.file.export_picture");
    editor.key("Return");
    CHECK(editor.report().find("prompt")->text == "Export a picture of the level");
}
