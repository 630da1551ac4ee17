#include "core/base/files.h"
#include "tests/gui/driver.h"
#include "tests/support/check.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a new project is searched, its files are moved from its panel, and it comes back after a crash") {
    Driver editor;
    const auto title_is = [&](const std::string& title) {
        editor.wait_until("the tab is " + title, [&] { return editor.report().find("title")->text == title; });
    };
    editor.click("menu.File");
    editor.click("menu.project.new");
    editor.choose_file(editor.scratch.path("game"));
    title_is("first");

    editor.click(editor.widget("project.file.levels/first.level.json"), "3");
    editor.click("project.rename");
    editor.choose_file("meadow");
    title_is("meadow");
    CHECK(has(editor.scratch.read("game/game.world.json"), "levels/meadow.level.json"));

    editor.drag(editor.widget("project.file.sprites/flat.png"), editor.widget("project.folder.levels"));
    editor.wait_until("the picture has moved",
                      [&] { return files::is_file(editor.scratch.path("game/levels/flat.png")); });
    editor.widget("project.file.levels/flat.png");
    CHECK(has(editor.scratch.read("game/sprites/ground.sprites.json"), "../levels/flat.png"));

    editor.key("ctrl+shift+f");
    editor.type("goal");
    editor.key("Return");
    editor.click("project.hit.1");
    editor.wait_until("the goal is selected", [&] { return editor.number("selected") == 1; });
    CHECK(editor.number("problems") == 0);

    editor.wait_until("the tabs are remembered", [&] {
        const Result<std::string> preferences = files::read(editor.scratch.path(".config/apsis/preferences.json"));
        return has(preferences.value_or(""), R"("shown": ")" + editor.scratch.path("game/levels/meadow"));
    });
    editor.crash_and_restart();
    title_is("meadow");

    editor.click("menu.Project");
    editor.click("menu.project.close");
    editor.key("Escape");
    editor.click("menu.File");
    editor.click("menu.recent");
    editor.click("recent." + editor.scratch.path("game/apsis.project.json"));
    title_is("meadow");
}
